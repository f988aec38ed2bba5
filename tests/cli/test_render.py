"""`life render` and `life run --plot`: the files are decoded, and their cells compared."""
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from harness import LIFE, ROOT, life, rle_cells
from PIL import Image, ImageChops
from pictures import BLACK, WHITE, cells_after, cells_in, frames_of, shape

SOUP = ["--grid", "40x30", "--edges", "wrap", "--random", 0.4, "--seed", 3]
SVG = "{http://www.w3.org/2000/svg}"
BORN, DIED = (0x00, 0x9e, 0x73), (0xf6, 0xb3, 0xa4)


def render(name, *arguments):
    life("render", *arguments, "-o", name)
    return frames_of(name)


def texts_in(path):
    return [text.text for text in ElementTree.parse(path).iter(SVG + "text")]


def ink_box(image):
    return image.convert("L").point(lambda level: 255 * (level < 20)).getbbox()


@pytest.mark.parametrize("name", ["a.png", "a.svg", "a.gif"])
@pytest.mark.parametrize("cell_size", [1, 3, 10])
def test_a_picture_has_the_cells(name, cell_size):
    [image] = render(name, *SOUP, "-g", 7, "--frames", 1, "--cell-size", cell_size)
    assert image.size == (40 * cell_size, 30 * cell_size)
    assert cells_in(image, cell_size, (-20, -15)) == cells_after(7, *SOUP)


def test_every_frame_of_an_animation_has_the_cells():
    frames = render("a.gif", *SOUP, "-g", 2, "--frames", 6, "--every", 5, "--cell-size", 2)
    assert [cells_in(frame, 2, (-20, -15)) for frame in frames] == [
        cells_after(generation, *SOUP) for generation in range(2, 32, 5)]


def test_the_view_fits_all_frames():
    frames = render("a.gif", "r-pentomino", "--frames", 4, "--every", 100, "--cell-size", 2)
    assert [shape(cells_in(frame, 2)) for frame in frames] == [
        shape(cells_after(generation, "r-pentomino")) for generation in range(0, 400, 100)]


@pytest.mark.parametrize("start, frames", [
    ("block", 1), ("pulsar", 3), ("pentadecathlon", 15), ("pentadecathlon --every 6", 5),
    ("loafer", 7), ("glider --grid 8x6 --edges wrap", 96), ("r-pentomino", 100),
    ("glider --region 0,0,40x40", 100), ("glider --every 4", 100)])
def test_an_animation_is_one_period(start, frames):
    assert len(render("a.gif", *start.split())) == frames
    assert Image.open("a.gif").info["loop"] == 0


def test_the_view_moves_with_a_spaceship():
    frames = render("a.gif", "lwss", "--cell-size", 8, "--no-lines")
    lefts = [ink_box(frame)[0] for frame in frames]
    cells = [min(x for x, _ in cells_after(generation, "lwss")) for generation in range(5)]
    drift = (cells[4] - cells[0]) * 8 // 4
    assert drift != 0
    assert [left - lefts[0] for left in lefts] == [
        8 * (cells[n] - cells[0]) - drift * n for n in range(4)]


def test_the_frame_rate_is_kept_on_average():
    render("a.gif", *SOUP, "--frames", 30, "--fps", 30)
    with Image.open("a.gif") as image:
        assert sum(image.seek(n) or image.info["duration"] for n in range(30)) == 1000


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_frames_stand_side_by_side(name):
    [page] = render(name, "glider", "--frames", 3, "--region", "0,0,4x4", "--cell-size", 10)
    boards = [page.crop((16 + 56 * n, 16, 56 + 56 * n, 56)) for n in range(3)]
    assert [cells_in(board, 10) for board in boards] == [cells_after(n, "glider") for n in range(3)]


def test_numbers_and_labels():
    render("a.svg", "glider", "--grid", "4x3", "--numbers", "--base", 1, "--labels", "-g", 1)
    assert texts_in("a.svg") == ["1", "2", "3", "4", "1", "2", "3", "1"]
    render("a.svg", "pulsar", "--frames", 2, "--every", 1000)
    assert texts_in("a.svg") == ["Generation 0", "Generation 1,000"]


def test_births_and_deaths_also_where_a_loop_begins():
    frames = render("a.gif", "3o!", "--changes", "--region", "0,-1,3x3", "--cell-size", 4)
    across, upright = {(0, 1), (2, 1)}, {(1, 0), (1, 2)}
    assert [[cells_in(frame, 4, colour=colour) for colour in (BLACK, BORN, DIED)]
            for frame in frames] == [[{(1, 1)}, across, upright], [{(1, 1)}, upright, across]]


def test_the_view_holds_the_cells_that_died():
    [image] = render("a.png", "o10b2o$11b2o!", "-g", 1, "--changes", "--cell-size", 1)
    assert len(cells_in(image, 1, colour=DIED)) == 1


def test_colours_lines_and_size():
    [image] = render("a.png", "block", "--colours", "navy,#ffe,red", "--size", "300x100")
    assert image.size == (300, 100)
    assert {colour
            for _, colour in image.getcolors()} == {(0, 0, 128), (255, 255, 238), (255, 0, 0)}
    assert {colour
            for _, colour in render("a.png", "block", "--no-lines")[0].getcolors()
            } == {BLACK, WHITE}


def test_dying_states_fade():
    [image] = render("a.png", "ABCDE!", "--rule", "345/2/6", "--region", "0,0,6x1", "--cell-size",
                     1)
    brightness = [sum(image.getpixel((x, 0))) for x in range(6)]
    assert brightness == sorted(set(brightness))


def test_a_rule_that_cannot_be_run_is_still_drawn():
    Path("wire.rle").write_text("x = 3, y = 1, rule = WireWorld\nA.A!\n")
    [image] = render("a.png", "wire.rle", "--cell-size", 1)
    assert shape(cells_in(image, 1)) == {(0, 0), (2, 0)}
    assert "not supported" in life("render", "wire.rle", "-o", "a.gif", status=2).stderr


def test_a_huge_pattern_becomes_a_density_picture():
    [image] = render("a.png", "gosper-gun", "-g", "1e25")
    assert image.size == (1000, 1000)
    assert image.getpixel((500, 500)) != WHITE and image.getpixel((900, 100)) == WHITE


@pytest.mark.parametrize("arguments, cause", [
    ("glider", "give -o FILE"),
    ("glider -o a.jpg", "end it with .png, .gif or .svg"),
    ("glider -o missing/a.png", "No such file"),
    ("gosper-gun -g 1e6 --cell-size 1 -o a.png", "too large to be useful; lower --cell-size"),
    ("glider --size 20000x20000 -o a.png", "lower --size"),
    ("glider --grid 2000x2000 --frames 5000 -o a.gif", "lower --frames"),
    ("glider --frames 100 --size 50 -o a.png", "raise --size"),
    ("gosper-gun -g 1e6 --numbers -o a.png", "--region"),
    ("glider --fps 10 -o a.png", "--fps has no effect"),
    ("glider --fps 60 -o a.gif", "50 frames a second"),
    ("glider --every 2 -o a.png", "give --frames N"),
    ("glider --colours red,puce -o a.png", "'puce' is not a colour"),
])
def test_what_cannot_be_drawn_is_refused_and_nothing_is_touched(arguments, cause):
    Path("a.png").write_text("mine")
    assert cause in life("render", *arguments.split(), status=2).stderr
    assert os.listdir() == ["a.png"] and Path("a.png").read_text() == "mine"


def test_names_and_comments_stay_text():
    name = "</title><script>alert(1)</script> & é"
    Path("a.rle").write_bytes(f"#N {name}\n#C ]]><a \x01 \uffff".encode() + b"\xff\n3o!\n")
    life("render", "a.rle", "-o", "a.svg")
    life("run", "a.rle", "--plot", "plot.svg")
    for path in ("a.svg", "plot.svg"):
        tree = ElementTree.parse(path)
        assert tree.find(SVG + "title").text.startswith(name)
        assert not list(tree.iter(SVG + "script"))
    assert ElementTree.parse("a.svg").find(SVG + "desc").text.startswith("]]><a \\x01")


def test_a_picture_goes_down_a_pipe():
    life("render", "glider", "-o", "a.png")
    assert subprocess.check_output([LIFE, "render", "glider", "-o",
                                    "-"]) == Path("a.png").read_bytes()


def plotted_heights(path):
    line = ElementTree.parse(path).find(SVG + "polyline").get("points")
    return [float(point.split(",")[1]) for point in line.split()]


@pytest.mark.parametrize("pattern, period, generations", [
    ("beacon", 2, 5000), ("beacon", 2, "1e12"), ("beacon", 2, "1e30"), ("pulsar", 3, 9000),
    ("figure-eight", 8, "2^20"), ("pentadecathlon", 15, "1e6"), ("queen-bee-shuttle", 30, "1e12")])
def test_the_plot_shows_every_phase_of_an_oscillator(pattern, period, generations):
    rows = life("run", pattern, "-g", period, "--every", 1, "--csv").stdout
    phases = sorted({int(row.split(",")[1]) for row in rows.splitlines()[1:]})
    life("run", pattern, "-g", generations, "--plot", "a.svg")
    levels = sorted(set(plotted_heights("a.svg")), reverse=True)
    assert len(levels) == len(phases) > 1
    scale = (phases[-1] - phases[0]) / (levels[0] - levels[-1])
    assert [round(phases[0] + (levels[0] - level) * scale) for level in levels] == phases


def test_the_plot_does_not_depend_on_reports_or_the_engine():
    life("run", "acorn", "-g", 10007, "--plot", "a.svg")
    life("run", "acorn", "-g", 10007, "--plot", "b.svg", "--every", 77, "--engine", "hash")
    assert Path("a.svg").read_bytes() == Path("b.svg").read_bytes()


def test_the_plot_follows_the_population():
    rows = life("run", "diehard", "-g", 140, "--every", 1, "--csv", "--plot", "a.svg").stdout
    populations = [int(row.split(",")[1]) for row in rows.splitlines()[1:]]
    heights = plotted_heights("a.svg")
    scale = (heights[-1] - min(heights)) / max(populations)
    assert [round((heights[-1] - height) / scale) for height in heights] == populations
    assert {"Generation", "Population", "0", "140", "40"} <= set(texts_in("a.svg"))


@pytest.mark.parametrize("run",
                         ["acorn -g 10007 --every 3000", "diehard --until-repeat", "block -g 0"])
def test_a_plot_leaves_the_run_as_it_was(run):
    plain = life("run", *run.split(), "--csv", "-o", "plain.rle").stdout
    assert life("run", *run.split(), "--csv", "-o", "a.rle", "--plot", "a.png").stdout == plain
    assert rle_cells("a.rle") == rle_cells("plain.rle")
    assert (0x00, 0x72, 0xb2) in {colour for _, colour in frames_of("a.png")[0].getcolors()}


def test_the_readme_shows_what_its_command_makes():
    [command] = [
        line for line in (ROOT / "README.md").read_text().splitlines()
        if "docs/gun.gif" in line and "render" in line]
    Path("docs").mkdir()
    life(*command.split()[1:])
    ours, shown = frames_of("docs/gun.gif"), frames_of(ROOT / "docs/gun.gif")
    assert len(ours) == len(shown) == 30
    assert not any(ImageChops.difference(a, b).getbbox() for a, b in zip(ours, shown))
