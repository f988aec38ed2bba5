"""Measures `life check` on a whole class: 200 transcripts of 100 boards, or 100 programs."""
import functools
import subprocess
from collections.abc import Iterator
from pathlib import Path

from figures import Figure, Row
from programs import Process, Programs

STUDENTS = 200
BOARDS = 100
PROGRAMS = 100


def transcripts(programs: Programs, side: int) -> list[Path]:
    """Returns files of printed random runs. Those of side 10 use the `ten` assignment's style."""
    folder = programs.build / "bench-transcripts" / str(side)
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{student}.txt" for student in range(STUDENTS)]
    style = ["--chars", "# ", "--spaced", "--numbers", "--border"] if side == 10 else []
    for seed, path in enumerate(paths):
        if not path.exists():
            path.write_bytes(subprocess.check_output([
                programs.build / "bin/life", "run", "--grid", f"{side}x{side}", "--random", "0.4",
                "--seed", str(seed), "-g", str(BOARDS - 1), "--every", "1", "--print", *style]))
    return paths


def time_check(programs: Programs, side: int) -> float:
    """Returns the seconds to check the transcripts, and exits unless all are found correct."""
    files = map(str, transcripts(programs, side))
    command = [str(programs.build / "bin/life"), "check", "--csv", "--boards", str(BOARDS), *files]
    return Process(command).finish()[1]


def time_programs(programs: Programs) -> float:
    """Returns the seconds to test one correct C program in every folder, and exits if it fails."""
    root = programs.build.resolve() / "bench-programs"
    folders = [root / str(student) for student in range(PROGRAMS)]
    if not (root / "ten").exists():
        for folder in folders:
            folder.mkdir(parents=True, exist_ok=True)
        source = Path(__file__).resolve().parents[1] / "tests/data/students/ten.c"
        subprocess.run(["cc", "-O1", "-o", root / "ten", source], check=True)
    return Process([str(programs.build / "bin/life"), "check", "--csv", "--run", "../ten",
                    "--assignment", "ten", "--in", *map(str, folders)]).finish()[1]


def rows(programs: Programs) -> Iterator[Row]:
    for side in (10, 30, 100):
        yield Row(f"Check: {STUDENTS} transcripts of {BOARDS} boards, on every core",
                  f"{side} x {side}", Figure(functools.partial(time_check, programs, side), min),
                  "s", at_most=2)
    yield Row(f"Check: {PROGRAMS} correct C programs, on every core", "ten",
              Figure(functools.partial(time_programs, programs), min), "s", at_most=10)
