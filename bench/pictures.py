"""Measures `life render`, and the terminal player's frame rate."""
import functools
import os
import pty
import subprocess
import termios
import time
from collections.abc import Iterator
from pathlib import Path

from figures import Figure, Row
from programs import Programs
from window import CATACRYST

END_OF_FRAME = b"\x1b[?2026l"  # The terminal code that ends a synchronised update.


def render(programs: Programs, arguments: list[str], name: str) -> list[str]:
    return ["render", *arguments, "-o", str(programs.build / name)]


def huge_pattern(programs: Programs) -> Path:
    path = programs.build / "bench-huge.mc"
    if not path.exists():
        programs.life([CATACRYST, "-g", "2^34", "-o", str(path)])
    return path


def animation(programs: Programs, frames: int) -> list[str]:
    return render(programs, [
        "--grid", "512x512", "--edges", "wrap", "--random", "0.5", "--seed", "1", "--frames",
        str(frames)], "bench.gif")


def frame_rate(programs: Programs, zoom: int) -> float:
    """Returns the frames a second of `life play` at full speed, zoomed in `zoom` times."""
    screen, far_end = pty.openpty()
    termios.tcsetwinsize(screen, (60, 200))
    player = subprocess.Popen([
        programs.build / "bin/life", "play", "--grid", "4096x4096", "--edges", "wrap", "--random",
        "0.5", "--seed", "1"], stdin=far_end, stdout=far_end, env={
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8"})

    def frames_in(seconds: float) -> int:
        end = time.perf_counter() + seconds
        seen = bytearray()
        while time.perf_counter() < end:
            seen += os.read(screen, 1 << 16)
        return seen.count(END_OF_FRAME)

    frames_in(0.5)
    os.write(screen, b"]" * 13 + b"+" * zoom)  # Each "]" is one speed faster.
    frames_in(0.5)
    rate = frames_in(3) / 3
    player.kill()
    player.wait()
    for end in (screen, far_end):
        os.close(end)
    return rate


def rows(programs: Programs) -> Iterator[Row]:
    section = "Pictures"
    yield Row(section, "1.5 x 10^12 cells in 1000 pixels",
              Figure(lambda: programs.seconds(
                  render(programs, [str(huge_pattern(programs))], "bench.png")), min),
              "s", at_most=1)
    yield Row(section, "500 frames of 512 x 512",
              Figure(lambda: programs.seconds(animation(programs, 500)), min), "s", at_most=3)
    many, few = (Figure(functools.partial(programs.peak_mebibytes, animation(programs, frames)),
                        min, most_tries=1) for frames in (2000, 20))
    yield Row(section, "memory for 2,000 frames, over that for 20", many, "MiB", few, at_most=1.1)
    for label, zoom in [("all of it", 0), ("in braille", 5), ("in half blocks", 6)]:
        yield Row("Terminal: a 4096 x 4096 soup on 200 x 60 characters", label,
                  Figure(functools.partial(frame_rate, programs, zoom), max, most_tries=3), "fps",
                  at_least=50)
