"""Ways to run the program under test, which the variable LIFE names."""
import json
import os
import pty
import re
import select
import subprocess
import time
from pathlib import Path

LIFE = os.environ["LIFE"]
ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60  # seconds; only a hang takes this long


def life(*arguments, status=0, stdin="", **options):
    done = subprocess.run([LIFE, *map(str, arguments)], input=stdin, capture_output=True,
                          text=True, timeout=PATIENCE, **options)
    assert done.returncode == status, done.stderr
    return done


def report(*arguments, **options):
    return json.loads(life("run", *arguments, "--json", **options).stdout)


def peak_mebibytes(line, statuses=(0,)):
    done = subprocess.run(["/usr/bin/time", "-f", "%M", LIFE, *line.split()], capture_output=True,
                          text=True, timeout=PATIENCE)
    assert done.returncode in statuses, done.stderr
    return int(done.stderr.split()[-1]) / 1024


def result_lines(path):
    """Returns the lines of a CSV file or a census log, but for those that older logs differ in."""
    return [line for line in path.read_text().splitlines()
            if not line.startswith(("@VERSION", "@LIFESPANS_FROM", "@LONGEST_LIVED", "@DIEHARDS"))]


def rle_cells(path):
    """{(x, y): symbol}, read independently of the program."""
    text = Path(path).read_text()
    position = re.search(r"Pos=(-?\d+),(-?\d+)", text)
    left, y = map(int, position.groups()) if position else (0, 0)
    body = "".join(line for line in text.splitlines() if not line.startswith(("#", "x")))
    x, cells = left, {}
    for count, symbol in re.findall(r"(\d*)([p-y]?\D)", body.split("!")[0]):
        count = int(count or 1)
        if symbol == "$":
            x, y = left, y + count
            continue
        if symbol not in "b.":
            cells.update({(x + i, y): symbol for i in range(count)})
        x += count
    return cells


class Terminal:
    """The program on a real pseudo-terminal."""

    def __init__(self, *arguments):
        self.seen = ""
        self.read_to = 0
        self.pid, self.keyboard = pty.fork()
        if self.pid == 0:
            os.execv(LIFE, [LIFE, *map(str, arguments)])

    def type(self, text):
        os.write(self.keyboard, text.encode())

    def expect(self, pattern):
        """Waits for output that matches, after whatever was last expected."""
        deadline = time.monotonic() + PATIENCE
        while not (found := re.compile(pattern).search(self.seen, self.read_to)):
            assert time.monotonic() < deadline and self.read(), f"no {pattern!r} in {self.seen!r}"
        self.read_to = found.end()
        return found

    def read(self):
        try:
            assert select.select([self.keyboard], [], [], PATIENCE)[0], f"stuck at {self.seen!r}"
            more = os.read(self.keyboard, 65536)
        except OSError:
            return False
        self.seen += more.decode().replace("\r\n", "\n")
        return bool(more)

    def finish(self):
        while self.read():
            pass
        os.close(self.keyboard)
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
