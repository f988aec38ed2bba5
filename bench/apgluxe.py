"""Compares the census with apgluxe's, for each rule for which a build of apgluxe is given."""
import json
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from figures import Derived, Figure, Row
from programs import Process, Programs

# The soups to run, and the target. apgluxe takes minutes over soup 827 of HighLife.
USUAL_WORK = (10_000, 3)
WORK = {"b3s23": (20_000, 6), "b36s23": (800, 3)}


class Comparison:
    """The censuses of the same soups by both programs. The rule is in apgluxe's notation."""

    def __init__(self, programs: Programs, rule: str, apgluxe: Path) -> None:
        self.programs = programs
        self.rule = rule
        self.apgluxe = apgluxe.resolve()
        self.soups, self.target = WORK.get(rule, USUAL_WORK)
        self.own_counts: Counter[str] = Counter()
        self.peer_counts: Counter[str] = Counter()
        self.own_time = Figure(self.time_ours, min)
        self.peer_time = Figure(self.time_peer, min, most_tries=3)

    def time_ours(self) -> float:
        line, wall, _ = Process([str(self.programs.build / "bin/life"), "census", "--json",
                                 "--root", "lifeform", "--soups", str(self.soups),
                                 "--rule", self.rule, "--threads", "1"]).finish()
        self.own_counts = Counter(json.loads(line)["objects"])
        return wall

    def time_peer(self) -> float:
        with tempfile.TemporaryDirectory() as folder:
            started = time.perf_counter()
            subprocess.run([self.apgluxe, "-s", "lifeform", "-n", str(self.soups), "-t", "1"],
                           cwd=folder, input="", capture_output=True, text=True, check=True)
            wall = time.perf_counter() - started
            log = next(Path(folder).glob("log.*")).read_text()
        table = log.split("@CENSUS TABLE")[1].split("@")[0].split()
        self.peer_counts = Counter(dict(zip(table[::2], map(int, table[1::2]))))
        return wall

    def differences(self, _times: list[float]) -> float:
        ours, theirs = self.own_counts, self.peer_counts
        return ((ours - theirs) + (theirs - ours)).total()


def rows(programs: Programs) -> Iterator[Row]:
    for rule, path in programs.peers.apgluxe.items():
        both = Comparison(programs, rule, path)
        section = "Census: apgluxe's time over ours"
        yield Row(section, f"{rule}, {both.soups} soups", both.peer_time, "s", both.own_time,
                  at_least=both.target)
        yield Row(section, f"{rule}, objects counted differently",
                  Derived(both.differences, [both.peer_time, both.own_time]), "", at_most=0)
