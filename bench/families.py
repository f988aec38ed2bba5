"""Measures Larger than Life, rule tables and LifeHistory, with default flags and against bgolly."""
import functools
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean

from figures import Derived, Figure, Row
from plane import CHAOTIC, MEBIBYTE, PATTERNS
from programs import Outcome, Programs

# The soups on a 1024 x 1024 torus, as (side, density, rule, population after 1,000 generations).
RANGE_SOUPS = [
    (1024, 0.5, "R2,C0,M1,S7..12,B8..11,NM", 38_535),
    (1024, 0.5, "R5,C0,M1,S34..58,B34..45,NM", 4_759),
    (1024, 0.25, "R10,C0,M1,S123..212,B123..170,NM", 3_471),
    (128, 0.5, "R50,C0,M1,S2000..5000,B2000..3500,NM", 405_984),
]
# Golly's patterns, as (file, bgolly's algorithm, generations, final population).
TABLE_PATTERNS = [
    ("WireWorld/primes.mc", "RuleLoader", 2**22, 62_037),
    ("Loops/Evoloop.rle", "RuleLoader", 12_288, 162_686),
    ("Self-Rep/JvN/Hutton-replicator.rle", "JvN", 49_152, 19_190),
    ("Self-Rep/Devore/Devore-rep.rle", "RuleLoader", 2**24, 130_530),
    ("Turmites/ComputerArt.rle", "RuleLoader", 2**20, 5_341),
    ("Other-Rules/HPP-demo.rle", "RuleLoader", 256, 61_659),
]


@dataclass
class Timing:
    """The tries of one program on one pattern. `way` is bgolly's algorithm, or Lifeform's flags."""

    programs: Programs
    path: Path
    generations: int
    population: int | None
    way: str | list[str]
    outcomes: list[Outcome] = field(default_factory=list)

    @functools.cached_property
    def time(self) -> Figure:
        """The seconds that the whole process takes."""
        return Figure(self.measure, min, 3 if isinstance(self.way, str) else None)

    @property
    def stepping(self) -> Derived:
        return Derived(lambda _: min(each.stepping for each in self.outcomes), [self.time])

    @property
    def peak(self) -> Derived:
        return Derived(lambda _: max(each.peak_bytes for each in self.outcomes) / MEBIBYTE,
                       [self.time])

    def measure(self) -> float:
        if isinstance(self.way, str):
            outcome = self.programs.bgolly(self.path, self.generations, self.way)
        else:
            outcome = self.programs.life([str(self.path), "-g", str(self.generations), *self.way])
        if self.population not in (None, outcome.population):
            raise SystemExit(f"bench: {self.way} ends {self.path.name} with {outcome.population} "
                             f"cells, not {self.population}")
        self.outcomes.append(outcome)
        return outcome.wall


ONE_THREAD = ["--threads", "1"]
Comparison = tuple[str, Timing, Timing]  # A label, bgolly's tries and ours.


def speed_ups(section: str, comparisons: list[Comparison], each: float,
              mean: float) -> Iterator[Row]:
    for label, theirs, ours in comparisons:
        yield Row(section, label, theirs.time, "s", ours.time, at_least=each)
    yield Row(section, "geometric mean",
              Derived(geometric_mean, [theirs.time for _, theirs, _ in comparisons]), "s",
              Derived(geometric_mean, [ours.time for _, _, ours in comparisons]), at_least=mean)


def larger_than_life(programs: Programs) -> Iterator[Row]:
    soups = [(rule.split(",")[0], functools.partial(
        Timing, programs, programs.soup_file(side, density, f"{rule}:T1024,1024"), 1000,
        population)) for side, density, rule, population in RANGE_SOUPS]
    comparisons = [(label, run("Larger than Life"), run(ONE_THREAD)) for label, run in soups]
    yield from speed_ups("Families: Larger than Life, bgolly's time over ours", comparisons, 5, 10)
    if (os.cpu_count() or 1) > 1:
        for (label, run), (_, _, ours) in zip(soups, comparisons):
            yield Row("Families: Larger than Life, the stepping time of one thread over two's",
                      label, ours.stepping, "s", run(["--threads", "2"]).stepping, at_least=1.8)


def tables(programs: Programs) -> Iterator[Row]:
    comparisons = []
    for file, algorithm, generations, population in TABLE_PATTERNS:
        run = functools.partial(Timing, programs, PATTERNS / file, generations, population)
        comparisons.append((Path(file).stem, run(algorithm), run(ONE_THREAD)))
    yield from speed_ups("Families: tables and trees, bgolly's time over ours", comparisons, 1.5, 3)
    for label, theirs, ours in comparisons:
        yield Row("Families: tables and trees, our peak memory over bgolly's", label, ours.peak,
                  "MiB", theirs.peak, at_most=1)


def history(programs: Programs) -> Iterator[Row]:
    """bgolly counts marks in its population, so only ours is checked."""
    runs = []
    for workload in CHAOTIC:
        plain = workload.path(programs)
        marked = programs.build / f"bench-soups/{workload.label}-history.rle"
        programs.life([str(plain), "--rule", "LifeHistory", "-g", "0", "-o", str(marked)])
        run = functools.partial(Timing, programs, generations=workload.generations)
        runs.append((workload.label,
                     run(plain, population=workload.population, way=ONE_THREAD),
                     run(marked, population=workload.population, way=ONE_THREAD),
                     run(marked, population=None, way="RuleLoader")))
    for label, without, ours, _ in runs:
        yield Row("Families: LifeHistory, our time for B3/S23 over that with marks", label,
                  without.time, "s", ours.time, at_least=0.5)
    for label, _, ours, theirs in runs:
        theirs.time.most_tries = 1
        yield Row("Families: LifeHistory, bgolly's time over ours", label, theirs.time, "s",
                  ours.time, at_least=5)


def rows(programs: Programs) -> Iterator[Row]:
    yield from larger_than_life(programs)
    yield from tables(programs)
    yield from history(programs)
