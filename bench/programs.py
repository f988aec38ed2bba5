"""Runs the programs that are measured, and times them."""
import itertools
import json
import os
import random
import select
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional


@dataclass(frozen=True)
class Outcome:
    """The result and the cost of one run."""

    population: int
    wall: float  # The seconds that the whole process took.
    stepping: float  # The seconds that it spent advancing the cells.
    peak_bytes: int


class Process:
    """A child process that starts on construction, so that several can run side by side."""

    def __init__(self, command: list[str]) -> None:
        self.command = command
        self.started = time.perf_counter()
        self.child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    def finish(self) -> tuple[str, float, int]:
        """Waits, and returns the last line of output, the seconds taken and the peak bytes."""
        assert self.child.stdout is not None
        lines = self.child.stdout.read().splitlines()
        _, status, usage = os.wait4(self.child.pid, 0)
        wall = time.perf_counter() - self.started
        self.child.returncode = os.waitstatus_to_exitcode(status)
        if self.child.returncode != 0:
            raise SystemExit(f"bench: status {self.child.returncode} from {' '.join(self.command)}")
        return "".join(lines[-1:]), wall, usage.ru_maxrss * 1024

    def finish_within(self, seconds: float) -> Optional[tuple[str, float, int]]:
        """Does as `finish` for a process that prints little, or kills it if it takes too long."""
        with open(os.pidfd_open(self.child.pid), "rb") as process:
            if select.select([process], [], [], seconds)[0]:
                return self.finish()
        self.child.kill()
        self.child.communicate()
        return None


def rle_lines(row: str, end: str) -> list[str]:
    """Returns a row of 'b' and 'o' as lines of RLE, followed by `end`."""
    runs = ((cell, len(list(run))) for cell, run in itertools.groupby(row))
    items = [f"{length}{cell}" if length > 1 else cell for cell, length in runs] + [end]
    return ["".join(items[start:start + 20]) + "\n" for start in range(0, len(items), 20)]


def bgolly_command(program: str, pattern: Path, generations: int, algorithm: str,
                   megabytes: int) -> list[str]:
    return [program, "-a", algorithm, "-s", "/usr/share/golly/Rules/", "-M", str(megabytes),
            "-m", str(generations), "-i", str(generations), str(pattern)]


def population_in(line: str) -> int:
    """Returns the number that ends a peer's line of output, such as "1,024: 2,500"."""
    return int(line.split(":")[-1].replace(",", ""))


@dataclass(frozen=True)
class Peers:
    """The programs that Lifeform is compared with. bench/README.md says where each comes from."""

    bgolly: str = "bgolly"
    lifelib: Optional[Path] = None
    apgluxe: dict[str, Path] = field(default_factory=dict)  # The build for each rule.
    large_patterns: Optional[Path] = None


@dataclass(frozen=True)
class Programs:
    """Runs the peers, and the programs in a build folder."""

    build: Path
    peers: Peers

    def life(self, arguments: list[str]) -> Outcome:
        """Times `life run` with these arguments."""
        return self.life_copies(arguments, 1)[0]

    def life_copies(self, arguments: list[str], copies: int) -> list[Outcome]:
        """Times several identical `life run` processes that run at once."""
        command = [str(self.build / "bin/life"), "run", "--json", *arguments]
        outcomes = []
        for process in [Process(command) for _ in range(copies)]:
            line, wall, peak = process.finish()
            report = json.loads(line)
            outcomes.append(Outcome(report["population"], wall, report["seconds"], peak))
        return outcomes

    def seconds(self, arguments: list[str]) -> float:
        """Returns the seconds that any `life` command takes, as a whole process."""
        return Process([str(self.build / "bin/life"), *arguments]).finish()[1]

    def peak_mebibytes(self, arguments: list[str]) -> float:
        """Returns the peak memory of a `life` command, even if it is small.

        Linux never reports a child's peak as less than its parent's, so the command is started by
        GNU time, which is much smaller than Python.
        """
        done = subprocess.run(["/usr/bin/time", "-f", "%M", self.build / "bin/life", *arguments],
                              capture_output=True, text=True, check=True)
        return int(done.stderr.split()[-1]) / 1024

    def bgolly(self, pattern: Path, generations: int, algorithm: str = "QuickLife") -> Outcome:
        command = bgolly_command(self.peers.bgolly, pattern, generations, algorithm, 3000)
        line, wall, peak = Process(command).finish()
        return Outcome(population_in(line), wall, wall, peak)

    def bgolly_within(self, timeout: float, pattern: Path, generations: int, algorithm: str,
                      megabytes: int = 3000) -> tuple[float, Optional[int]]:
        """Runs bgolly with a timeout. Returns the seconds, and the population if it finished."""
        command = bgolly_command(self.peers.bgolly, pattern, generations, algorithm, megabytes)
        finished = Process(command).finish_within(timeout)
        return (finished[1], population_in(finished[0])) if finished else (timeout, None)

    def limits(self) -> dict[str, float]:
        """Returns the machine's limit in cell updates a second, by instruction set, best first."""
        lines = subprocess.check_output([self.build / "bin/life-limit"], text=True).splitlines()
        return {name: float(rate) for name, rate in map(str.split, lines)}

    def soup_file(self, side: int, density: float, rule: str) -> Path:
        """Returns the path of a random square in RLE, writing it if it does not exist.

        The file is made without Lifeform, so that it is a neutral input for both programs. The
        populations that the benchmarks expect depend on these exact random numbers.
        """
        path = self.build / "bench-soups" / f"{side}-{density}-{rule.replace('/', '_')}.rle"
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            draft = path.with_suffix(".tmp")
            # Writing by rows keeps this process small, which the children's peak memory needs.
            with draft.open("w") as out:
                out.write(f"x = {side}, y = {side}, rule = {rule}\n")
                draw = random.Random(1).random
                for y in range(side):
                    row = "".join("o" if draw() < density else "b" for _ in range(side))
                    out.writelines(rle_lines(row.rstrip("b"), "$" if y + 1 < side else "!"))
            draft.rename(path)
        return path
