"""Jobs that are stopped or disturbed while they run."""
import re
import shlex
import subprocess
from contextlib import contextmanager
from pathlib import Path

from harness import LIFE

# Under this rule a soup never settles, so no run of it can be skipped ahead.
SOUP = ["--grid", "300x200", "--edges", "wrap", "--random", "0.4", "--seed", "1",
        "--rule", "B34/S34"]
FOR_EVER = ["-g", "1e30", "--every", "1e29"]


@contextmanager
def launched(*arguments, **options):
    """Starts `life`, and makes sure that it has ended afterwards."""
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([LIFE, *map(str, arguments)], text=True, **streams | options) as child:
        try:
            yield child
        finally:
            child.kill()


@contextmanager
def running(*arguments, style="--json", **options):
    """Starts `life run`, and waits until it has reported its first generation."""
    with launched("run", *arguments, style, **options) as child:
        assert child.stdout.readline()
        yield child


def resume_command(errors):
    """The arguments of the command that a stopped job printed, or None."""
    found = re.search(r"to resume: life (.*)", errors)
    return shlex.split(found[1]) if found else None


def files_in(folder="."):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}
