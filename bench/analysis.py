"""Measures `life identify`, `life census` and `life sweep`."""
import json
from collections.abc import Iterator

from figures import Figure, Row
from programs import Process, Programs

SOUPS = 20_000
BLOCKS = 136_318  # The number of blocks that apgluxe 4.2 finds in those soups.


def census_command(soups: int, threads: int) -> list[str]:
    return ["census", "--root", "lifeform", "--soups", str(soups), "--threads", str(threads),
            "--json"]


def soups_a_second(*processes: Process) -> float:
    """Waits for censuses that run at once, checks them, and returns the mean rate of one."""
    reports = [json.loads(process.finish()[0]) for process in processes]
    if any(report["objects"]["xs4_33"] != BLOCKS for report in reports):
        raise SystemExit("bench: the census differs from apgluxe's")
    return len(reports) * SOUPS / sum(float(report["seconds"]) for report in reports)


def rows(programs: Programs) -> Iterator[Row]:
    def start(arguments: list[str]) -> Process:
        return Process([str(programs.build / "bin/life"), *arguments])

    def census_rate(threads: int, copies: int = 1) -> Figure:
        command = census_command(SOUPS, threads)
        return Figure(lambda: soups_a_second(*[start(command) for _ in range(copies)]))

    def census_peak(soups: int) -> Figure:
        return Figure(lambda: programs.peak_mebibytes(census_command(soups, 2)), most_tries=1)

    def seconds(arguments: list[str]) -> Figure:
        return Figure(lambda: programs.seconds(arguments), min)

    yield Row("Census", "soups a second", census_rate(1), "")
    yield Row("Census", "two threads, over each of two processes", census_rate(2), "",
              census_rate(1, copies=2), at_least=1.9)
    yield Row("Census", "memory for 10^6 soups, over that for 10^5", census_peak(10**6), "MiB",
              census_peak(10**5), at_most=1.5)
    for name in ["r-pentomino", "acorn", "diehard", "rabbits", "lidka", "pentadecathlon", "lwss",
                 "loafer", "gosper-gun"]:
        yield Row("Identify", name, seconds(["identify", name]), "s", at_most=0.5)
    yield Row("Sweep", "10,000 trials on a 32 x 32 torus, one thread",
              seconds(["sweep", "--grid", "32x32", "--edges", "wrap", "--trials", "10000", "--seed",
                       "1", "--threads", "1", "-o", "/dev/null"]), "s", at_most=1)
