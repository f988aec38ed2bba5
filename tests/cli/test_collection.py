"""Every pattern of the installed golly package converts and runs as it does in bgolly."""
import re
import subprocess
from pathlib import Path

import pytest
from harness import LIFE, life, rle_cells

PATTERNS = Path("/usr/share/golly/Patterns")
COLLECTION = sorted(path for path in PATTERNS.rglob("*")
                    if path.is_file() and path.suffix not in (".zip", ".lua"))


def algorithm_for(rule):
    rule = rule.split(":")[0]
    if re.fullmatch(r"[^/]*/[^/]*/\d+", rule):
        return "Generations"
    if re.fullmatch(r"B.*/S.*|W\d+", rule):
        return "QuickLife" if rule.startswith("B0") else "HashLife"
    if "," in rule:
        return "Larger than Life"
    return "JvN" if rule in ("JvN29", "Nobili32", "Hutton32") else "RuleLoader"


def squares(path, *flags):
    """Returns the node lines of a macrocell copy, which give every cell's state and place."""
    text = life("convert", path, "-", "--output-format", "mc", *flags).stdout
    return [line for line in text.splitlines() if not line.startswith("#")]


def states(path):
    return {cell: symbol.replace("o", "A") for cell, symbol in rle_cells(path).items()}


def assert_same_as_golly(ours, original, rule, generation, *flags):
    algorithm = algorithm_for(rule)
    has_trees = algorithm not in ("QuickLife", "Larger than Life")
    theirs = "golly.mc" if has_trees else "golly.rle"
    subprocess.run(["bgolly", "-a", algorithm, "-s", f"{PATTERNS.parent}/Rules/", "-q", "-q",
                    "-m", str(generation), "-o", theirs, original], capture_output=True, check=True)
    if has_trees:
        assert squares(ours) == squares(theirs, *flags)
    else:  # bgolly's RLE has no position
        life("convert", ours, "ours.rle")
        Path("ours.rle").write_text(Path("ours.rle").read_text().replace("Pos=", ""))
        assert states("ours.rle") == states(theirs)


def test_all_of_it_is_installed():
    assert len(COLLECTION) >= 341


@pytest.mark.parametrize("path", COLLECTION, ids=lambda path: path.name)
def test_it_converts_and_runs(path):
    life("convert", path, "first.mc")
    first = Path("first.mc").read_text(errors="replace")
    between = "between.mc.gz" if ".mc" in path.suffixes else "between.rle"
    life("convert", "first.mc", between)
    life("convert", between, "again.mc")
    assert Path("again.mc").read_text(errors="replace") == first

    rule = re.search(r"^#R (.*)", first, re.M)[1]
    start = int((re.search(r"^#G (.*)", first, re.M) or [0, 0])[1])
    assert_same_as_golly("first.mc", between, rule, start)
    is_history = rule.startswith("LifeHistory")
    done = subprocess.run([LIFE, "run", path, "-g", "100", "-o", "later.mc"],
                          capture_output=True, text=True)
    if done.returncode == 0:
        assert_same_as_golly("later.mc", path, rule, start + 100, *["--rule", "Life"] * is_history)
        return
    assert "not supported" in done.stderr
    assert "walls" in done.stderr if is_history else algorithm_for(rule) in (
        "Larger than Life", "JvN", "RuleLoader")
    assert_same_as_golly("first.mc", path, rule, start)
