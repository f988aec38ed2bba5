"""Measures life-cluster, with ranks of one thread that all run on this machine."""
import functools
import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from analysis import census_command, soups_a_second
from figures import Figure, Row
from programs import Process, Programs

CELLS = 2**30
GENERATIONS = 400


def torus(width: int, generations: int) -> list[str]:
    return ["run", "--grid", f"{width}x{CELLS // width}", "--edges", "wrap", "--random", "0.5",
            "--seed", "1", "-g", str(generations), "--threads", "1", "--json"]


def rows(programs: Programs) -> Iterator[Row]:
    populations: dict[int, int] = {}  # The final population for each width of torus.

    def start(ranks: int, arguments: list[str], *wrapper: str) -> Process:
        as_root = ["--allow-run-as-root"] if os.geteuid() == 0 else []
        return Process([
            "mpirun", *as_root, "--oversubscribe", "--bind-to", "none", "-n",
            str(ranks), *wrapper,
            str(programs.build / "bin/life-cluster"), *arguments
        ])

    def speed(ranks: int, copies: int, width: int = 32768) -> float:
        """Returns the billions of cell updates a second of one job, when `copies` run at once."""
        jobs = [start(ranks, torus(width, GENERATIONS)) for _ in range(copies)]
        reports = [json.loads(job.finish()[0]) for job in jobs]
        if any(populations.setdefault(width, r["population"]) != r["population"] for r in reports):
            raise SystemExit("bench: the population depends on the ranks")
        return CELLS * GENERATIONS * copies / sum(float(r["seconds"]) for r in reports) / 1e9

    def census(ranks: int, copies: int) -> float:
        return soups_a_second(*[start(ranks, census_command(20_000, 1)) for _ in range(copies)])

    def peak(ranks: int) -> Figure:
        def measure() -> float:
            with tempfile.NamedTemporaryFile() as log:
                start(ranks, torus(32768, 1), "/usr/bin/time", "-a", "-o", log.name, "-f",
                      "%M").finish()
                return max(map(int, Path(log.name).read_text().split())) / 1024
        return Figure(measure, most_tries=1)

    section = "Cluster: two ranks, over each of two jobs of one"
    yield Row(section, "32768 x 32768 torus", Figure(lambda: speed(2, 1)), "G/s",
              Figure(lambda: speed(1, 2)), at_least=1.8)
    yield Row(section, "census, soups a second", Figure(lambda: census(2, 1)), "",
              Figure(lambda: census(1, 2)), at_least=1.8)
    for width in [2**18, 2**20]:
        yield Row("Cluster: two ranks on a wide torus", f"{width} x {CELLS // width}",
                  Figure(functools.partial(speed, 2, 1, width), most_tries=3), "G/s")
    one = peak(1)
    for ranks in [2, 4]:
        # The 0.15 allows for the 20 MiB or so that MPI and the program take in each rank.
        yield Row("Cluster: a rank's memory for that torus, over a lone rank's", f"{ranks} ranks",
                  peak(ranks), "MiB", one, at_most=1 / ranks + 0.15)
