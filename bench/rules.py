"""Measures rules other than B3/S23, and the loading of large files."""
import functools
from collections.abc import Iterator
from pathlib import Path

from dense import DenseBench, Soup
from figures import Figure, Row
from programs import Programs

SIDE = 1024
# This rule has no symmetry, and as many births as deaths, so no engine can simplify it.
RANDOM_MAP = ("MAPRdzK0cD8h1s5Ujq4pVbXe9LmT2yNfGw7aHiOx3EkPv6JuQoBZ+lrYtSC/gWMn"
              "F4Ac8Ih2KsU0xe5DbRzLm7Vpg")
# The runs that are compared with bgolly, as (rule, generations, final population if recorded).
AGAINST_BGOLLY = [("B2-a/S12", 2000, 40_273), (RANDOM_MAP, 2000, None)]
GENERATIONS = ["/2/3", "345/2/4", "2367/3457/5", "01245678/3/8"]


def timed(programs: Programs, path: Path, generations: int, algorithm: str,
          populations: set[int], peer: bool) -> float:
    """Times bgolly if `peer`, or else Lifeform. Exits unless all runs end with one population."""
    ours = [str(path), "-g", str(generations), "--threads", "1",
            *(["--engine", "dense"] if generations else [])]
    outcome = programs.bgolly(path, generations, algorithm) if peer else programs.life(ours)
    populations.add(outcome.population)
    if len(populations) > 1:
        raise SystemExit(f"bench: runs of {path.name} end with {sorted(populations)} cells")
    return outcome.wall


def against_bgolly(section: str, label: str, time: "functools.partial[float]",
                   target: float) -> Row:
    return Row(section, label, Figure(functools.partial(time, True), min, most_tries=3), "s",
               Figure(functools.partial(time, False), min), at_least=target)


def large_macrocell(programs: Programs) -> Path:
    path = programs.build / "bench-soups/4096.mc"
    if not path.exists():
        programs.life([str(programs.soup_file(4096, 0.5, "B3/S23")), "-g", "0", "-o", str(path)])
    return path


def rows(programs: Programs, dense: DenseBench) -> Iterator[Row]:
    for rule in GENERATIONS:
        yield Row("Other rules: share of the speed of B3/S23, on a 1024 x 1024 torus", rule,
                  dense.speed(Soup(SIDE, SIDE, rule=rule)), "G/s", dense.speed(Soup(SIDE, SIDE)),
                  at_least=1 / 5)

    section = "Other rules: bgolly's time over ours, on a 1024 x 1024 torus"
    for rule, generations, population in AGAINST_BGOLLY:
        path = programs.soup_file(SIDE, 0.3, f"{rule}:T{SIDE},{SIDE}")
        time = functools.partial(timed, programs, path, generations, "QuickLife",
                                 {population} if population else set())
        yield against_bgolly(section, f"{rule[:12]}, {generations} generations", time, 20)

    section = "Loading: bgolly's time over ours"
    for label, path, algorithm in [
            ("a 4096 x 4096 soup, as RLE", programs.soup_file(4096, 0.5, "B3/S23"), "QuickLife"),
            ("the same as a macrocell file", large_macrocell(programs), "HashLife")]:
        yield against_bgolly(section, label,
                             functools.partial(timed, programs, path, 0, algorithm, set()), 2)
