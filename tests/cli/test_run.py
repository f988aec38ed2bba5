"""life run, convert and patterns: flags, reports and refusals."""
import json
import re
import subprocess
from pathlib import Path

import pytest
from harness import LIFE, Terminal, life, report, rle_cells

SOUP = ["--grid", "100x70", "--edges", "wrap", "--random", "0.4"]


def test_json_has_the_promised_keys_in_order():
    found = report("glider", "-g", 4)
    assert list(found) == ["generation", "population", "bounds", "rule", "engine", "simd",
                           "threads", "seconds"]
    assert found["bounds"] == {"x": 1, "y": 1, "width": 3, "height": 3}
    assert (found["generation"], found["population"], found["rule"]) == (4, 5, "B3/S23")
    assert report("o!")["bounds"] is None
    assert report("block")["generation"] == 100


def test_generations_are_written_in_full():
    start = f"#CXRLE Pos=0,0 Gen={10**30}\n3o!"
    assert report("-", "-g", "1e1", stdin=start)["generation"] == 10**30 + 10
    assert report("-", "--to-generation", 10**30 + 1, stdin=start)["bounds"]["height"] == 3
    assert "already at" in life("run", "-", "--to-generation", 5, stdin=start, status=2).stderr


def test_every_reports_the_start_each_interval_and_the_last():
    assert life("run", "2o!", "-g", 5, "--every", 2, "--csv").stdout.splitlines() == [
        "generation,population,x,y,width,height", "0,2,0,0,2,1", "2,0,,,,", "4,0,,,,", "5,0,,,,"]
    assert len(life("run", "block", "-g", 0, "--every", 2, "--json").stdout.splitlines()) == 1


def test_a_drawn_seed_repeats_the_run():
    first = report(*SOUP, "-o", "a.rle")
    assert first["seed"] < 2**53 and first["seed"] != report(*SOUP)["seed"]
    report(*SOUP, "--seed", first["seed"], "--engine", "reference", "-o", "b.rle")
    assert Path("a.rle").read_text() == Path("b.rle").read_text()
    assert re.search(r"--seed \d+", life("run", *SOUP, "--csv").stderr)


def test_a_ring_is_shown_numbered_and_brought_back_from_a_file():
    Path("cells.txt").write_text("2 2\n2 3\n3 2\n3 3\n")
    found = report("cells.txt", "--grid", "5x4", "--edges", "ring", "--base", 1, "-o", "ring.rle")
    assert found["rule"] == "B3/S23:P3,2"
    shown = life("run", "ring.rle", "-g", 0, "--print", "--numbers", "--chars", "*-").stdout
    assert shown.splitlines()[1:] == ["  01234", "0 -----", "1 -**--", "2 -**--", "3 -----"]
    assert report("--random", 1, "--grid", "5x4", "--edges", "ring", "-g", 0)["population"] == 6


def test_the_plane_prints_its_bounding_box_or_a_region():
    assert life("run", "glider", "-g", 4, "--print").stdout.endswith("\n.#.\n..#\n###\n")
    part = life("run", "glider", "-g", 0, "--print", "--region", "-1,2,3x2").stdout
    assert part.endswith("\n.##\n...\n")


def test_rule_flag_keeps_the_files_grid_unless_it_has_its_own():
    Path("a.rle").write_text("x = 3, y = 1, rule = B3/S23:T9,8\n3o!")
    assert report("a.rle", "--rule", "highlife")["rule"] == "B36/S23:T9,8"
    assert report("a.rle", "--rule", "23/3:P5,6")["rule"] == "B3/S23:P5,6"
    assert report("a.rle", "--grid", "infinite")["rule"] == "B3/S23"
    assert report("a.rle", "--columns", 7, "--rows", 4)["rule"] == "B3/S23:T7,4"


def test_saving_to_standard_output_moves_the_report_aside():
    done = life("run", "blinker", "-g", 1, "-o", "-", "--json")
    assert done.stdout.startswith("#CXRLE Pos=1,-1 Gen=1\n") and done.stdout.endswith("o$o$o!\n")
    assert json.loads(done.stderr)["population"] == 3


def test_a_file_comes_before_a_built_in_name():
    Path("glider").write_text("OO\nOO\n")
    assert report("glider")["population"] == 4


def test_a_terminal_is_shown_the_final_board_if_it_fits():
    small, large = Terminal("run", "glider", "-g", 4), Terminal("run", *SOUP)
    assert (small.finish(), large.finish()) == (0, 0)
    assert "\n###\n" in small.seen and "#" not in large.seen
    assert "#" not in life("run", "glider").stdout


def test_convert_goes_through_every_format_and_says_what_it_drops():
    life("convert", "gosper-gun", "a.cells")
    life("convert", "a.cells", "b.txt", "--output-format", "pairs", "--base", 1)
    life("convert", "b.txt", "c.RLE", "--base", 1)
    assert Path("c.RLE").read_text() == life("convert", "gosper-gun", "-").stdout
    assert len(rle_cells("c.RLE")) == 36
    assert "the rule (B36/S23)" in life("convert", "c.RLE", "d.cells", "--rule", "B36/S23").stderr


def test_convert_keeps_a_rule_that_cannot_be_run():
    body = "x = 4, y = 1, rule = Unknown:T9,9\nA.CyO!\n"
    assert life("convert", "-", "-", stdin=body).stdout.endswith(body)
    assert "'Unknown.rule'" in life("run", "-", stdin=body, status=2).stderr


def test_a_misspelt_name_gets_suggestions():
    assert "glider" in life("run", "glidr", status=2).stderr


@pytest.mark.unsanitized
def test_every_listed_pattern_runs():
    names = [line.split()[0] for line in life("patterns").stdout.splitlines()]
    assert len(names) >= 30
    assert all(report(name, "-g", 1)["population"] > 0 for name in names)


@pytest.mark.parametrize("command", ["", "run", "convert", "compose", "patterns", "classroom",
                                     "classroom ten", "classroom lab", "check", "render",
                                     "identify", "census", "sweep"])
def test_the_examples_in_help_work(command):
    examples = life(*command.split(), "--help").stdout.split("Examples:\n")[1].strip().splitlines()
    assert examples
    for example in examples:
        subprocess.run(example, shell=True, check=True, stdin=subprocess.DEVNULL,
                       env={"PATH": str(Path(LIFE).parent)})


def test_a_bad_file_gets_its_place_cause_and_cure():
    Path("soup.txt").write_text("1 1\n" * 6 + "12 3\n")
    assert life("run", "soup.txt", "--grid", "10x10", status=2).stderr == (
        "soup.txt:7:1: row 12 is outside the 10x10 grid; use --grid 13x13 or larger\n")


@pytest.mark.parametrize("arguments, cause", [
    ("", "[COMMAND]"),
    ("walk", "'walk' is not a command"),
    ("run", "give a PATTERN"),
    ("run glidr", "did you mean glider?"),
    ("run missing.rle", "neither a file nor"),
    ("run . ", "Is a directory"),
    ("run glider block", "one argument too many"),
    ("run glider --fast", "'--fast' is not a flag"),
    ("run glider -g", "--generations needs a value"),
    ("run glider -g 3 -g 4", "more than once"),
    ("run glider -o out.gz", "--output-format"),
    ("run glider --engine reference --simd avx2", "no effect"),
    ("run glider -g 1k", "--generations: '1k' is not a whole number"),
    ("run glider -g -1", "negative"),
    ("run glider -g 2^5000", "too large"),
    ("run glider -g 1 --to-generation 2", "not both"),
    ("run glider --every 0", "1 or more"),
    ("run glider --json --csv", "not both"),
    ("run glider --random 0.5", "not both"),
    ("run glider --seed 1", "no effect"),
    ("run glider --border", "no effect"),
    ("run glider --base 1", "no effect"),
    ("run glider --output-format rle", "no effect"),
    ("run glider --edges wrap", "finite grid"),
    ("run glider --edges moebius --grid 9x9", "use dead, wrap or ring"),
    ("run glider --grid 9", "such as 100x80"),
    ("run glider --grid 0x9", "from 1 to"),
    ("run glider --grid 2x9 --edges ring", "each side must be 3"),
    ("run glider --rows 9", "go together"),
    ("run glider --grid 9x9 --rule B3/S23:T8,8", "leave one out"),
    ("run glider --rule B0/S:P0,9", "finite grid"),
    ("run glider --engine dense", "finite grid"),
    ("run glider --engine hash --grid 9x9", "infinite plane"),
    ("run glider --until-repeat -g 5", "--until-repeat"),
    ("run glider --max-generations 5", "no effect"),
    ("run glider --checkpoint-every 5", "no effect"),
    ("run glider --checkpoint a.cells", "must end in .rle, .mc"),
    ("run glider --checkpoint a.rle --checkpoint-every soon", "number of seconds"),
    ("run glider --checkpoint a.rle -o ./a.rle", "the same file"),
    ("run glider --threads 0", "from 1 to"),
    ("run glider --simd mmx", "not an instruction set"),
    ("run glider --memory lots", "such as 512M"),
    ("run glider --print --chars x", "two different characters"),
    ("run glider --print --grid 20000x20000", "--region"),
    ("run glider -o out.xyz", "--output-format"),
    ("run glider --rule /2/3 -o out.cells", "only two states"),
    ("run --random 0.5", "--soup-size"),
    ("run --random 2 --grid 9x9", "probability"),
    ("run --random 0.5 --grid 9x9 --soup-size 3x3", "no effect"),
    ("convert glider", "IN OUT"),
])
def test_wrong_flags_are_refused_with_the_cause(arguments, cause):
    done = life(*arguments.split(), status=2)
    assert cause in done.stderr and done.stdout == ""


def test_a_name_never_reaches_the_terminal_as_control_codes():
    assert "\\x1b[2J" in life("run", "a\x1b[2J", status=2).stderr


def test_a_grid_that_cannot_fit_is_refused_with_the_amount():
    done = life("run", "--grid", "65536x65536", "--random", 0.5, "--memory", "100M", status=3)
    assert re.search(r"needs 1\.\d+ GiB of memory, but the limit is 100 MiB", done.stderr)
