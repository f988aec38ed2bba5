"""Checks that ten times the work takes no more than about ten times the time and memory."""
import functools
import math
import shlex
from collections.abc import Callable, Iterator
from pathlib import Path

from figures import Figure, Row
from programs import Programs

TIMES = 10
NOISE = 1.3  # The factor by which a time may pass its target through noise.

Command = Callable[[int], str]  # Returns the arguments of `life` for n times the usual work.


def square(side: int, times: int) -> str:
    """Returns the size, as WxH, of a square with `times` the area of one of this side."""
    longer = round(side * math.sqrt(times))
    return f"{longer}x{longer}"


def soup(side: int, times: int) -> str:
    """Returns the flags for a random start that fills a torus."""
    return f"--grid {square(side, times)} --edges wrap --random 0.4 --seed 1"


def patch(side: int, times: int) -> str:
    """Returns the flags for a random square on the infinite plane."""
    return f"--soup-size {square(side, times)} --random 0.5 --seed 1"


def commands(build: Path) -> dict[str, Command]:
    scratch = shlex.quote(str(build / "bench-growth"))
    one = "--threads 1"
    return {
        "dense, by area": lambda n: f"run {soup(4096, n)} -g 1000 --engine dense {one}",
        "isotropic, by area": lambda n: f"run {soup(1024, n)} -g 1000 --rule B2-a/S12 {one}",
        "Generations, by area": lambda n: f"run {soup(1024, n)} -g 4000 --rule /2/3 {one}",
        "sparse, by area": lambda n: f"run {patch(2048, n)} -g 4000 --engine sparse {one}",
        "hash, by area": lambda n: f"run {patch(256, n)} -g 4096 --engine hash {one}",
        "saving RLE, by area": lambda n: f"run {soup(2048, n)} -g 0 -o {scratch}-{n}.rle {one}",
        "loading it": lambda n: f"run {scratch}-{n}.rle -g 0 {one}",
        "render, by frames": lambda n: f"render {soup(512, 1)} --frames {50 * n} -o {scratch}.gif",
        "a glider, by frames": lambda n: f"render glider --frames {1000 * n} -o {scratch}.gif",
        "a report each generation": lambda n: f"run switch-engine -g {10_000 * n} --every 1 --csv",
        "a tube, by generations": lambda n: f"run glider --rule B3/S23:T0,20 -g {n}e11",
        "census, by soups": lambda n: f"census --root lifeform --soups {2000 * n} {one}",
        "sweep, by trials": lambda n: (f"sweep --grid 32x32 --edges wrap --trials {5000 * n} "
                                       f"--seed 1 -o /dev/null {one}"),
    }


def rows(programs: Programs) -> Iterator[Row]:
    def measured(line: str) -> tuple[Figure, Figure]:
        arguments = shlex.split(line)
        return (Figure(functools.partial(programs.seconds, arguments), min, most_tries=5),
                Figure(functools.partial(programs.peak_mebibytes, arguments), most_tries=1))

    for label, command in commands(programs.build).items():
        (time, peak), (more_time, more_peak) = measured(command(1)), measured(command(TIMES))
        section = "Growth: ten times the work, over once"
        yield Row(section, f"{label}, time", more_time, "s", time, at_most=TIMES * NOISE)
        yield Row(section, f"{label}, memory", more_peak, "MiB", peak, at_most=TIMES)
