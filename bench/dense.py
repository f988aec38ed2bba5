"""Measures the dense engine on grids that are half alive, with every generation computed."""
import functools
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Optional

from figures import Derived, Figure, Row
from plane import allowed_for_auto
from programs import Programs

# The target share of the machine's limit, for sides below 4096 and for the others.
SHARE_OF_LIMIT = {"AVX-512": (0.65, 0.65), "AVX2": (0.75, 0.85)}
OTHER_RULE = "B3678/S34678"
# The runs that are compared with bgolly, as (side, rule, generations, final population).
PEER_WORKLOADS = [
    (1024, "B3/S23", 4000, 31_401),
    (4096, "B3/S23", 500, 914_032),
    (1024, OTHER_RULE, 2000, 548_675),
]


@dataclass(frozen=True)
class Soup:
    """A random grid, and the way in which it is run."""

    width: int
    height: int
    edges: str = "wrap"
    rule: str = "B3/S23"
    simd: Optional[str] = None
    threads: int = 1
    copies: int = 1  # The number of identical processes that run at once.

    def arguments(self, generations: int, engine: str = "dense") -> list[str]:
        return ["--engine", engine, "--random", "0.5", "--seed", "1", "--edges", self.edges,
                "--grid", f"{self.width}x{self.height}", "--rule", self.rule,
                "--threads", str(self.threads), "-g", str(generations),
                *(["--simd", self.simd] if self.simd else [])]


class DenseBench:
    """The dense engine's rows. Rows that need the same speed share one figure."""

    def __init__(self, programs: Programs) -> None:
        self.programs = programs
        self.limits = programs.limits()
        self.speeds: dict[Soup, Figure] = {}
        self.generations: dict[Soup, int] = {}
        self.populations: dict[tuple[Soup, int], int] = {}

    def rows(self) -> Iterator[Row]:
        yield from self.against_limit()
        yield from self.against_own_speed()
        if (os.cpu_count() or 1) > 1:
            yield from self.threads()
        yield from self.against_bgolly()
        yield from self.whole_process()
        yield from self.auto()

    def against_limit(self) -> Iterator[Row]:
        for simd in self.limits:
            limit = Figure(functools.partial(self.measure_limit, simd))
            for side in (1024, 4096, 16384, 65536):
                yield Row("Dense: share of the machine's limit", f"{side} x {side}, {simd}",
                          self.speed(Soup(side, side, simd=simd)), "G/s", limit,
                          at_least=SHARE_OF_LIMIT[simd][side >= 4096])

    def against_own_speed(self) -> Iterator[Row]:
        """Compares dead edges, uneven sizes and another rule with B3/S23 on a plain torus."""
        instruction_sets: list[Optional[str]] = [*self.limits]
        for simd in instruction_sets or [None]:
            small, large = Soup(1024, 1024, simd=simd), Soup(4096, 4096, simd=simd)
            for label, soup, usual, target in [
                ("1024 x 1024, dead edges", replace(small, edges="dead"), small, 0.8),
                ("4096 x 4096, dead edges", replace(large, edges="dead"), large, 0.8),
                ("1000 x 1000", Soup(1000, 1000, simd=simd), small, 0.8),
                ("4099 x 3001", Soup(4099, 3001, simd=simd), large, 0.8),
                (f"1024 x 1024, {OTHER_RULE}", replace(small, rule=OTHER_RULE), small, 0.6),
                ("1048576 x 256", Soup(1048576, 256, simd=simd), large, 0.8),
            ]:
                yield Row("Dense: share of the speed of B3/S23 on the nearest round torus",
                          f"{label}, {simd or 'best'}", self.speed(soup), "G/s",
                          self.speed(usual), at_least=target)

    def threads(self) -> Iterator[Row]:
        """Compares two threads with two separate processes, the most that two cores can do."""
        simd = next(iter(self.limits), None)
        for side in (256, 1024, 4096, 16384):
            one = Soup(side, side, simd=simd)
            two = self.speed(replace(one, threads=2))
            if side < 4096:
                # A small grid is given one thread anyway, and then the two differ only by noise.
                yield Row("Dense: two threads", f"{side} x {side}, against one", two, "G/s",
                          self.speed(one), at_least=0.97)
            else:
                yield Row("Dense: two threads", f"{side} x {side}, against each of two processes",
                          two, "G/s", self.speed(replace(one, copies=2)), at_least=1.8)

    def against_bgolly(self) -> Iterator[Row]:
        for side, rule, generations, population in PEER_WORKLOADS:
            time = functools.partial(self.time_file, side, rule, generations, population)
            yield Row("Dense: bgolly's time over ours, reading the file included",
                      f"{side} x {side}, {rule}, {generations} generations",
                      Figure(functools.partial(time, True), min, most_tries=2), "s",
                      Figure(functools.partial(time, False), min))

    def whole_process(self) -> Iterator[Row]:
        life = self.programs.life
        section = "Dense: the whole process"
        yield Row(section, "fill and count 16384 x 16384",
                  Figure(lambda: life(Soup(16384, 16384).arguments(0)).wall, min), "s", at_most=0.3)
        yield Row(section, "peak memory, 65536 x 65536",
                  Figure(lambda: life(Soup(65536, 65536).arguments(32)).peak_bytes / 2**30,
                         most_tries=1), "GiB", at_most=1.3)
        yield Row(section, "life run glider -g 4",
                  Figure(lambda: life(["glider", "-g", "4"]).wall * 1000, min), "ms", at_most=10)

    def auto(self) -> Iterator[Row]:
        def time(soup: Soup, generations: int, engine: str) -> float:
            outcome = self.programs.life(soup.arguments(generations, engine))
            self.check_same_population(soup, generations, outcome.population)
            return outcome.wall

        larger = [(16384, "B3/S23", 200, 0), (65536, "B3/S23", 32, 0)]
        for side, rule, generations, _ in PEER_WORKLOADS + larger:
            engines = ["auto", "dense"] + (["sparse"] if side <= 4096 else [])
            auto, *others = (
                Figure(functools.partial(time, Soup(side, side, rule=rule), generations, engine),
                       min, most_tries=2 if side > 16384 else None) for engine in engines)
            yield Row("Auto on a torus: its time over 1.5 times the best engine's, plus 20 ms",
                      f"{side} x {side}, {rule}, {generations} generations", auto, "s",
                      Derived(allowed_for_auto, others), at_most=1)

    def speed(self, soup: Soup) -> Figure:
        figure = Figure(functools.partial(self.measure_speed, soup),
                        most_tries=5 if soup.width > 16384 else None)
        return self.speeds.setdefault(soup, figure)

    def measure_limit(self, simd: str) -> float:
        return self.programs.limits()[simd] / 1e9

    def measure_speed(self, soup: Soup) -> float:
        """Returns one process's billions of cell updates a second, timed for a second or more."""
        cells = soup.width * soup.height
        while True:
            generations = self.generations.setdefault(soup, max(2**34 // cells, 32))
            outcomes = self.programs.life_copies(soup.arguments(generations), soup.copies)
            self.check_same_population(soup, generations, outcomes[0].population)
            seconds = max(outcome.stepping for outcome in outcomes)
            if seconds >= 1:
                return cells * generations / seconds / 1e9
            self.generations[soup] = int(generations * 1.2 / seconds)

    def check_same_population(self, soup: Soup, generations: int, population: int) -> None:
        """Exits if another engine, instruction set or thread count gave another population."""
        key = (replace(soup, simd=None, threads=1, copies=1), generations)
        if self.populations.setdefault(key, population) != population:
            raise SystemExit(f"bench: two runs of {soup} gave different populations")

    def time_file(self, side: int, rule: str, generations: int, population: int,
                  peer: bool) -> float:
        """Returns the seconds that a soup file takes in bgolly if `peer`, or else in Lifeform."""
        path = self.programs.soup_file(side, 0.5, f"{rule}:T{side},{side}")
        ours = [str(path), "-g", str(generations), "--engine", "dense", "--threads", "1"]
        outcome = self.programs.bgolly(path, generations) if peer else self.programs.life(ours)
        if outcome.population != population:
            raise SystemExit(f"bench: {'bgolly' if peer else 'life'} ends {path.name} with "
                             f"{outcome.population} cells, not {population}")
        return outcome.wall
