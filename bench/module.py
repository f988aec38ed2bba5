"""Compares the Python module with `life run` and with plain NumPy."""
import json
import re
from collections.abc import Iterator
from pathlib import Path

from figures import Figure, Row
from programs import Process, Programs

SAME_RUN = ["--grid", "4096x4096", "--edges", "wrap", "--random", "0.5", "--seed", "1", "-g",
            "1000", "--threads", "1"]


def rows(programs: Programs) -> Iterator[Row]:
    latest: dict[str, float] = {}

    def seconds(key: str) -> float:
        """Returns one timing from arrays.py, which is run again once that one has been used."""
        if key not in latest:
            cache = (programs.build / "CMakeCache.txt").read_text()
            python = re.findall(r"^Python_EXECUTABLE:\w+=(.*)", cache, re.M)[0]
            script = Path(__file__).with_name("arrays.py")
            command = ["env", f"PYTHONPATH={programs.build / 'python'}", python, str(script)]
            latest.update(json.loads(Process(command).finish()[0]))
            if latest["population"] != programs.life(SAME_RUN).population:
                raise SystemExit("bench: the module and life run have other populations")
        return latest.pop(key)

    section = "Python: a 4096 x 4096 array"
    run = Figure(lambda: seconds("run"), min)
    yield Row(section, "in and out", Figure(lambda: seconds("in_and_out"), min), "s", at_most=0.05)
    yield Row(section, "1,000 generations, over life run", run, "s",
              Figure(lambda: programs.life(SAME_RUN).wall, min), at_most=1.5)
    yield Row(section, "NumPy's roll (100 times 10), over that",
              Figure(lambda: seconds("roll"), min), "s", run)

    section = "Python: search loops"
    yield Row(section, "4 generations of a glider", Figure(lambda: 1e6 * seconds("advance"), min),
              "µs", at_most=10)
    yield Row(section, "100,000 boards of 32 x 32, NumPy's time over ours",
              Figure(lambda: seconds("rolled_stack"), min), "s",
              Figure(lambda: seconds("stack"), min), at_least=5)
