"""Measures the window's frame rate and its delay after a click, on a virtual screen."""
import functools
from collections.abc import Iterator

from figures import Figure, Row
from programs import Process, Programs

GALAXY = "/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz"
CATACRYST = "/usr/share/golly/Patterns/HashLife/metacatacryst.mc"


def measure(programs: Programs, task: str, start: str) -> float:
    """Runs one task of window.cpp under Xvfb, and returns the figure that it prints."""
    return float(Process([
        "env", "QT_QPA_PLATFORM=xcb", "QT_SCALE_FACTOR=1",
        "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24",
        str(programs.build / "bin/life-window-bench"), task, start]).finish()[0])


def rows(programs: Programs) -> Iterator[Row]:
    section = "Window: a 1280 x 800 view"
    for label, task, start, target in [
            ("4096 x 4096 soup, flat out", "run-flat-out", "soup", 50),
            ("4096 x 4096 soup, set to 50 a second", "run", "soup", None),
            ("panning over metapixel-galaxy as it runs", "pan", GALAXY, 50)]:
        rate = Figure(functools.partial(measure, programs, task, start), max, most_tries=2)
        yield Row(section, label, rate, "fps", at_least=target)
    for name, start in [("soup", "soup"), ("metacatacryst", CATACRYST)]:
        for label, task, target in [("a click draws", "draw", 100),
                                    ("a click pauses", "pause", 100),
                                    ("the last cells show", "stop", None)]:
            delay = Figure(functools.partial(measure, programs, task, start), min, most_tries=2)
            yield Row(section, f"huge step of {name}: {label}", delay, "ms", at_most=target)
