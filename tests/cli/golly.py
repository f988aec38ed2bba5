"""The installed golly package, whose bgolly the tests compare results with."""
import subprocess
from pathlib import Path

from harness import rle_cells

PATTERNS = Path("/usr/share/golly/Patterns")
RULES = "/usr/share/golly/Rules/"


def golly_cells(path, generation, algorithm="QuickLife"):
    """Returns cells relative to their bounding box, as bgolly's saved RLE has no position."""
    done = subprocess.run(["bgolly", "-a", algorithm, "-s", RULES, "-m", str(generation), "-o",
                           "golly.rle", str(path)], capture_output=True, text=True, check=True)
    assert "error" not in done.stdout.lower()
    return rle_cells("golly.rle")


def from_corner(cells):
    left, top = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return {(x - left, y - top): state for (x, y), state in cells.items()}
