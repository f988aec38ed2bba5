"""Compares Lifeform's default flags with bgolly's best algorithm, on many kinds of pattern."""
import functools
from collections.abc import Iterator

from figures import Derived, Figure, Row
from plane import ISOTROPIC, PATTERNS, Workload
from programs import Programs

BGOLLY_TIMEOUT = 4  # In seconds. It cuts short an algorithm that does not suit the pattern.

WORKLOADS = [
    Workload("Life/Guns/2c5-spaceship-gun-p690.rle", 30_000, 12_606),
    Workload("Life/Puffers/line-puffer-unstable.rle", 30_000, 53_461),
    Workload("Life/Puffers/puffer-2c5.rle", 30_000, 2_502),
    Workload("Life/Methuselahs/ark2.rle", 1_000_000, 423_216),
    Workload("Life/Oscillators/p103079214841.rle", 1_000_000, 1_679),
    Workload("Life/Spaceships/Corder-lineship.rle", 10_000, 7_022),
    Workload("Life/Signal-Circuitry/constructor-memory-tape.rle", 100_000, 14_403),
    Workload("Life/Bounded-Grids/pulsars-in-tube.rle", 3_000, 27_760),
    Workload("HashLife/ruler.mc", 1_000_000, 302_829),
    *ISOTROPIC,
    Workload("Generations/Delta.rle", 3_000, 21_647),
]


def algorithms(file: str) -> list[str]:
    """Returns the bgolly algorithms to try on a file of Golly's collection."""
    if file.startswith("Generations"):
        return ["Generations"]
    return ["HashLife"] if ".mc" in file else ["HashLife", "QuickLife"]


def rows(programs: Programs) -> Iterator[Row]:
    def ours(workload: Workload) -> float:
        outcome = programs.life([str(PATTERNS / str(workload.file)), "-g",
                                 str(workload.generations)])
        workload.check("auto", outcome.population)
        return outcome.wall

    def theirs(workload: Workload, algorithm: str) -> float:
        seconds, population = programs.bgolly_within(
            BGOLLY_TIMEOUT, PATTERNS / str(workload.file), workload.generations, algorithm)
        if population is not None:
            workload.check(algorithm, population)
        return seconds

    for workload in WORKLOADS:
        peers = [Figure(functools.partial(theirs, workload, algorithm), min, most_tries=3)
                 for algorithm in algorithms(str(workload.file))]
        yield Row("Collection: the time of bgolly's best algorithm over ours", workload.label,
                  Derived(min, peers), "s", Figure(functools.partial(ours, workload), min),
                  at_least=1)
