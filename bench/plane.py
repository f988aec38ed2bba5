"""Measures the sparse, hash and auto engines on the infinite plane, with bgolly as the peer."""
import functools
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from typing import Optional

from figures import Derived, Figure, Row
from programs import Outcome, Programs

PATTERNS = Path("/usr/share/golly/Patterns")
MEBIBYTE = 2**20
BGOLLY_TIMEOUT = 20  # The seconds that bgolly is given when it is short of memory.


@dataclass(frozen=True)
class Workload:
    """A pattern, the generations to run it for, and the population that it must end with."""

    file: Optional[str]  # A path among Golly's patterns, or None for the soup.
    generations: int
    population: int
    peer_megabytes: int = 0  # Roughly the memory that bgolly's HashLife takes.

    @property
    def label(self) -> str:
        return Path(self.file).name.split(".")[0] if self.file else "2048 x 2048 soup"

    def path(self, programs: Programs) -> Path:
        return PATTERNS / self.file if self.file else programs.soup_file(2048, 0.5, "B3/S23")

    def check(self, engine: str, population: int) -> None:
        if population != self.population:
            raise SystemExit(f"bench: {engine} ends {self.label} with {population} cells, "
                             f"not {self.population}")


SOUP = Workload(None, 4_000, 137_283)
CHAOTIC = [
    SOUP,
    Workload("Life/Methuselahs/lidka-predecessor.rle", 30_000, 1_623),
    Workload("Life/Methuselahs/ark1.rle", 50_000, 22_385),
    Workload("Life/Breeders/breeder.lif", 10_000, 142_528),
]
ISOTROPIC = [
    Workload("Non-Totalistic/JustFriends/oscillators.rle", 10_000, 6_989),
    Workload("Non-Totalistic/pondpuffer-spaceship.rle", 10_000, 6_712),
]
SMALL_JOB = Workload("Life/Breeders/spacefiller.rle", 2**20, 274_886_820_040)
REGULAR = [
    Workload("HashLife/metapixel-galaxy.mc.gz", 2**24, 7_675_465, 61),
    Workload("HashLife/metacatacryst.mc", 2**34, 1_459_969_370_579, 465),
    Workload("HashLife/unlimited-novelty.mc", 2**18, 1_066_698, 476),
    Workload("HashLife/gotts-dots.mc", 2**40, 1_726_765_752_225, 253),
    Workload("HashLife/linear-propagator-p237228340.mc.gz", 2**24, 290_273, 465),
    Workload("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2**24, 36_550, 61),
    Workload("Life/Miscellaneous/twinprimes.rle", 2**20, 3_898_612, 304),
]


@dataclass(frozen=True)
class Run:
    """A workload, and the way in which it is run."""

    workload: Workload
    engine: str  # One of Lifeform's engines, or bgolly's QuickLife or HashLife.
    threads: int = 1
    copies: int = 1  # The number of identical processes that run at once.
    megabytes: Optional[int] = None

    @property
    def is_peer(self) -> bool:
        return self.engine.endswith("Life")


def allowed_for_auto(seconds: list[float]) -> float:
    """Returns the auto engine's target time, given the times of the other engines."""
    return 1.5 * min(seconds) + 0.02


class PlaneBench:
    """The rows for the infinite plane. Rows that need the same run share its measurements."""

    def __init__(self, programs: Programs) -> None:
        self.programs = programs
        self.times: dict[Run, Figure] = {}
        self.outcomes: dict[Run, list[Outcome]] = {}

    def rows(self) -> Iterator[Row]:
        yield from self.against_peer("Sparse: QuickLife's time over ours", CHAOTIC,
                                     "QuickLife", "sparse", 1, each=2.5, mean=7)
        yield from self.against_peer("Sparse: QuickLife's time over ours, in isotropic rules",
                                     ISOTROPIC, "QuickLife", "sparse", 1, each=1, mean=3)
        yield from self.against_peer("Hash: HashLife's time over ours", REGULAR,
                                     "HashLife", "hash", 1, each=1.5, mean=3)
        if (os.cpu_count() or 1) > 1:
            yield from self.against_peer("Hash: HashLife's time over ours on two threads", REGULAR,
                                         "HashLife", "hash", 2, each=1.5, mean=4.5)
            yield from self.sparse_threads()
        yield Row("A small job: HashLife's time over ours", SMALL_JOB.label,
                  self.time(Run(SMALL_JOB, "HashLife")), "s", self.time(Run(SMALL_JOB, "auto")),
                  at_least=1)
        yield from self.hash_memory()
        yield from self.auto()

    def against_peer(self, section: str, workloads: list[Workload], algorithm: str, engine: str,
                     threads: int, each: float, mean: float) -> Iterator[Row]:
        """Yields each workload's speed-up, with the target `each`, and then their `mean`."""
        theirs = [self.time(Run(workload, algorithm)) for workload in workloads]
        ours = [self.time(Run(workload, engine, threads)) for workload in workloads]
        for workload, peer, own in zip(workloads, theirs, ours):
            yield Row(section, workload.label, peer, "s", own, at_least=each)
        yield Row(section, "geometric mean", Derived(geometric_mean, theirs), "s",
                  Derived(geometric_mean, ours), at_least=mean)

    def sparse_threads(self) -> Iterator[Row]:
        section = "Sparse: the stepping time of one thread over that of two"
        yield Row(section, f"{SOUP.label}, each of two processes",
                  self.stepping(Run(SOUP, "sparse", copies=2)), "s",
                  self.stepping(Run(SOUP, "sparse", threads=2)), at_least=1.6)
        # These patterns may be too small to share, and one and two threads then differ by noise.
        for workload in CHAOTIC[1:]:
            yield Row(section, workload.label, self.stepping(Run(workload, "sparse")), "s",
                      self.stepping(Run(workload, "sparse", threads=2)), at_least=0.95)

    def hash_memory(self) -> Iterator[Row]:
        for workload in REGULAR:
            yield Row("Hash: our peak memory over HashLife's", workload.label,
                      self.peak(Run(workload, "hash", threads=2)), "MiB",
                      self.peak(Run(workload, "HashLife")), at_most=1)
        section = f"Hash: with half of HashLife's memory; bgolly is given {BGOLLY_TIMEOUT} s"
        for workload in REGULAR:
            half = workload.peer_megabytes // 2
            ours = Run(workload, "hash", megabytes=half)
            theirs = functools.partial(self.time_peer_with_memory, workload, half)
            yield Row(section, f"{workload.label}, peak", self.peak(ours), "MiB", at_most=half)
            yield Row(section, f"{workload.label}, time", Figure(theirs, min, most_tries=1), "s",
                      self.time(ours), at_least=1)

    def time_peer_with_memory(self, workload: Workload, megabytes: int) -> float:
        return self.programs.bgolly_within(BGOLLY_TIMEOUT, workload.path(self.programs),
                                           workload.generations, "HashLife", megabytes)[0]

    def auto(self) -> Iterator[Row]:
        for workload in CHAOTIC + REGULAR:
            # The sparse engine would take from minutes to years to run the regular patterns.
            engines = ["hash", "sparse"] if workload in CHAOTIC else ["hash"]
            others = [self.time(Run(workload, engine)) for engine in engines]
            yield Row("Auto on the plane: its time over 1.5 times the best engine's, plus 20 ms",
                      workload.label, self.time(Run(workload, "auto")), "s",
                      Derived(allowed_for_auto, others), at_most=1)

    def time(self, run: Run) -> Figure:
        """Returns the figure for the seconds that a run takes, as a whole process."""
        most_tries = None if run.workload not in REGULAR else 2 if run.is_peer else 4
        return self.times.setdefault(run, Figure(functools.partial(self.measure, run), min,
                                                 most_tries))

    def stepping(self, run: Run) -> Derived:
        """Returns the least time that a run spent advancing, among the tries of `time`."""
        return Derived(lambda _: min(outcome.stepping for outcome in self.outcomes[run]),
                       [self.time(run)])

    def peak(self, run: Run) -> Derived:
        """Returns a run's highest peak memory in MiB, among the tries of `time`."""
        return Derived(lambda _: max(each.peak_bytes for each in self.outcomes[run]) / MEBIBYTE,
                       [self.time(run)])

    def measure(self, run: Run) -> float:
        workload, path = run.workload, run.workload.path(self.programs)
        if run.is_peer:
            outcome = self.programs.bgolly(path, workload.generations, run.engine)
        else:
            arguments = [str(path), "-g", str(workload.generations), "--engine", run.engine,
                         "--threads", str(run.threads),
                         *(["--memory", f"{run.megabytes}M"] if run.megabytes else [])]
            outcome = max(self.programs.life_copies(arguments, run.copies),
                          key=lambda each: each.stepping)
        workload.check(run.engine, outcome.population)
        self.outcomes.setdefault(run, []).append(outcome)
        return outcome.wall
