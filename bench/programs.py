"""Runs the programs that are measured, and times them."""
import itertools
import json
import os
import random
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Optional


@dataclass(frozen=True)
class Outcome:
    population: int
    wall: float  # seconds for the whole process
    stepping: float  # seconds spent advancing
    peak_bytes: int


class Process:
    """Starts at once, so that several can run side by side."""

    def __init__(self, command: list[str]) -> None:
        self.command = command
        self.started = time.perf_counter()
        self.child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    def finish(self) -> tuple[str, float, int]:
        """The last line of output, the seconds taken, and the peak resident bytes."""
        assert self.child.stdout is not None
        lines = self.child.stdout.read().splitlines()
        _, status, usage = os.wait4(self.child.pid, 0)
        wall = time.perf_counter() - self.started
        self.child.returncode = os.waitstatus_to_exitcode(status)
        if self.child.returncode != 0:
            raise SystemExit(f"bench: status {self.child.returncode} from {' '.join(self.command)}")
        return "".join(lines[-1:]), wall, usage.ru_maxrss * 1024


def rle_lines(row: str, end: str) -> list[str]:
    runs = ((cell, len(list(run))) for cell, run in itertools.groupby(row))
    items = [f"{length}{cell}" if length > 1 else cell for cell, length in runs] + [end]
    return ["".join(items[start:start + 20]) + "\n" for start in range(0, len(items), 20)]


def bgolly_command(pattern: Path, generations: int, algorithm: str, megabytes: int) -> list[str]:
    return ["bgolly", "-a", algorithm, "-M", str(megabytes), "-m", str(generations),
            "-i", str(generations), str(pattern)]


def population_in(bgolly_line: str) -> int:
    return int(bgolly_line.split(":")[1].replace(",", ""))


@dataclass(frozen=True)
class Programs:
    build: Path

    def life(self, arguments: list[str]) -> Outcome:
        return self.lives(arguments, 1)[0]

    def lives(self, arguments: list[str], copies: int) -> list[Outcome]:
        command = [str(self.build / "bin/life"), "run", "--json", *arguments]
        outcomes = []
        for process in [Process(command) for _ in range(copies)]:
            line, wall, peak = process.finish()
            report = json.loads(line)
            outcomes.append(Outcome(report["population"], wall, report["seconds"], peak))
        return outcomes

    def seconds(self, arguments: list[str]) -> float:
        return Process([str(self.build / "bin/life"), *arguments]).finish()[1]

    def peak_mebibytes(self, arguments: list[str]) -> float:
        """For small peaks, as that of our own child is never reported as less than ours."""
        done = subprocess.run(["/usr/bin/time", "-f", "%M", self.build / "bin/life", *arguments],
                              capture_output=True, text=True, check=True)
        return int(done.stderr.split()[-1]) / 1024

    def bgolly(self, pattern: Path, generations: int, algorithm: str = "QuickLife") -> Outcome:
        line, wall, peak = Process(bgolly_command(pattern, generations, algorithm, 3000)).finish()
        return Outcome(population_in(line), wall, wall, peak)

    def bgolly_within(self, patience: float, pattern: Path, generations: int, algorithm: str,
                      megabytes: int = 3000) -> tuple[float, Optional[int]]:
        """For a run that may take hours. The seconds, and the population if it ended in time."""
        started = time.perf_counter()
        try:
            output = subprocess.check_output(
                bgolly_command(pattern, generations, algorithm, megabytes), text=True,
                timeout=patience)
        except subprocess.TimeoutExpired:
            return patience, None
        return time.perf_counter() - started, population_in(output.splitlines()[-1])

    def limits(self) -> dict[str, float]:
        """Cell updates a second, for each instruction set, the best first."""
        lines = subprocess.check_output([self.build / "bin/life-limit"], text=True).splitlines()
        return {name: float(rate) for name, rate in map(str.split, lines)}

    def soup_file(self, side: int, density: float, rule: str) -> Path:
        """A soup that owes nothing to Lifeform. The recorded populations depend on its draws."""
        path = self.build / "bench-soups" / f"{side}-{density}-{rule.replace('/', '_')}.rle"
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            draft = path.with_suffix(".tmp")
            # A row at a time, as a child's peak memory is never reported as less than ours.
            with draft.open("w") as out:
                out.write(f"x = {side}, y = {side}, rule = {rule}\n")
                draw = random.Random(1).random
                for y in range(side):
                    row = "".join("o" if draw() < density else "b" for _ in range(side))
                    out.writelines(rle_lines(row.rstrip("b"), "$" if y + 1 < side else "!"))
            draft.rename(path)
        return path
