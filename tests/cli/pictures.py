"""Reads pictures back, with decoders that owe nothing to the program."""
import subprocess

from harness import life, rle_cells
from PIL import Image, ImageSequence

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def frames_of(path):
    if str(path).endswith(".svg"):
        subprocess.run(["rsvg-convert", path, "-o", "decoded.png"], check=True)
        path = "decoded.png"
    with Image.open(path) as image:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]


def cells_in(image, cell_size, corner=(0, 0), colour=BLACK):
    return {(corner[0] + x, corner[1] + y)
            for x in range(image.width // cell_size) for y in range(image.height // cell_size)
            if image.getpixel((int((x + 0.5) * cell_size), int((y + 0.5) * cell_size))) == colour}


def cells_after(generations, *start):
    life("run", *start, "-g", generations, "-o", "expected.rle")
    return set(rle_cells("expected.rle"))


def shape(cells):
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    return {(x - left, y - top) for x, y in cells}
