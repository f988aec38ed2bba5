"""Each kind of work at its usual size and at ten times that. Time and memory must keep in step."""
import functools
import math
import shlex
from collections.abc import Callable, Iterator
from pathlib import Path

from figures import Derived, Figure, Row
from plane import MEBIBYTE, PATTERNS
from programs import Process, Programs

TIMES = 10
NOISE = 1.3

Command = Callable[[int], str]  # the arguments for so many times the work


def square(side: int, times: int) -> str:
    longer = round(side * math.sqrt(times))
    return f"{longer}x{longer}"


def soup(side: int, times: int) -> str:
    return f"--grid {square(side, times)} --edges wrap --random 0.4 --seed 1"


def commands(build: Path) -> dict[str, Command]:
    scratch = shlex.quote(str(build / "bench-growth"))
    one = "--threads 1"
    machine = PATTERNS / "Life/Signal-Circuitry/Turing-Machine-3-state.rle"
    return {
        "dense, by area": lambda n: f"run {soup(4096, n)} -g 1000 --engine dense {one}",
        "isotropic, by area": lambda n: f"run {soup(1024, n)} -g 1000 --rule B2-a/S12 {one}",
        "Generations, by area": lambda n: f"run {soup(1024, n)} -g 4000 --rule /2/3 {one}",
        "sparse, by area": lambda n: (f"run --random 0.5 --soup-size {square(2048, n)} --seed 1 "
                                      f"-g 4000 --engine sparse {one}"),
        "hash, by generations": lambda n: f"run {machine} -g {n * 2**24} --engine hash {one}",
        "saving RLE, by area": lambda n: f"run {soup(2048, n)} -g 0 -o {scratch}-{n}.rle {one}",
        "loading it": lambda n: f"run {scratch}-{n}.rle -g 0 {one}",
        "render, by frames": lambda n: f"render {soup(512, 1)} --frames {50 * n} -o {scratch}.gif",
        "census, by soups": lambda n: f"census --root lifeform --soups {2000 * n} {one}",
        "sweep, by trials": lambda n: (f"sweep --grid 32x32 --edges wrap --trials {5000 * n} "
                                       f"--seed 1 -o /dev/null {one}"),
    }


def rows(programs: Programs) -> Iterator[Row]:
    peaks: dict[str, float] = {}

    def seconds(arguments: str) -> float:
        command = [str(programs.build / "bin/life"), *shlex.split(arguments)]
        _, wall, peak = Process(command).finish()
        peaks[arguments] = peak / MEBIBYTE
        return wall

    def measured(arguments: str) -> tuple[Figure, Derived]:
        time = Figure(functools.partial(seconds, arguments), min, most_tries=3)
        return time, Derived(lambda _: peaks[arguments], [time])

    for label, command in commands(programs.build).items():
        (time, peak), (more_time, more_peak) = measured(command(1)), measured(command(TIMES))
        section = "Growth: ten times the work, over once"
        yield Row(section, f"{label}, time", more_time, "s", time, at_most=TIMES * NOISE)
        yield Row(section, f"{label}, memory", more_peak, "MiB", peak, at_most=TIMES)
