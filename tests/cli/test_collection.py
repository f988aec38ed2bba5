"""Every pattern of the installed golly package converts and runs as it does in bgolly."""
import re
import subprocess
import zipfile
from pathlib import Path

import pytest
from golly import PATTERNS, RULES
from harness import life, rle_cells

COLLECTION = sorted(path for path in PATTERNS.rglob("*")
                    if path.is_file() and path.suffix not in (".zip", ".lua"))
ZIPPED = [(path, member) for path in sorted(PATTERNS.rglob("*.zip"))
          for member in zipfile.ZipFile(path).namelist()
          if re.search(r"\.(rle|mc|lif|mcl)(\.gz)?$", member) and "__MACOSX" not in member]


def algorithm_for(rule):
    rule = rule.split(":")[0]
    if re.fullmatch(r"[^/]*/[^/]*/\d+", rule):
        return "Generations"
    if re.fullmatch(r"B.*/S.*|W\d+", rule):
        return "QuickLife" if rule.startswith("B0") else "HashLife"
    if "," in rule:
        return "Larger than Life"
    return "JvN" if rule in ("JvN29", "Nobili32", "Hutton32") else "RuleLoader"


def squares(path):
    """Returns the node lines of a macrocell copy, which give every cell's state and place."""
    text = life("convert", path, "-", "--output-format", "mc").stdout
    return [line for line in text.splitlines() if not line.startswith("#")]


def states(path):
    return {cell: symbol.replace("o", "A") for cell, symbol in rle_cells(path).items()}


def assert_same_as_golly(ours, original, rule, generation, rules=Path(RULES)):
    algorithm = algorithm_for(rule)
    has_trees = algorithm not in ("QuickLife", "Larger than Life")
    theirs = "golly.mc" if has_trees else "golly.rle"
    subprocess.run(["bgolly", "-a", algorithm, "-s", f"{rules}/", "-q", "-q", "-m",
                    str(generation), "-o", theirs, original], capture_output=True, check=True)
    if has_trees:
        assert squares(ours) == squares(theirs)
    else:  # bgolly's RLE has no position
        life("convert", ours, "ours.rle")
        Path("ours.rle").write_text(Path("ours.rle").read_text().replace("Pos=", ""))
        assert states("ours.rle") == states(theirs)


def rule_and_generation(macrocell):
    return (re.search(r"^#R (.*)", macrocell, re.M)[1],
            int((re.search(r"^#G (.*)", macrocell, re.M) or [0, 0])[1]))


def test_all_of_it_is_installed():
    assert len(COLLECTION) >= 341 and len(ZIPPED) >= 10


@pytest.mark.parametrize("path", COLLECTION, ids=lambda path: path.name)
def test_it_converts_and_runs(path):
    life("convert", path, "first.mc")
    first = Path("first.mc").read_text(errors="replace")
    between = "between.mc.gz" if ".mc" in path.suffixes else "between.rle"
    life("convert", "first.mc", between)
    life("convert", between, "again.mc")
    assert Path("again.mc").read_text(errors="replace") == first

    rule, start = rule_and_generation(first)
    assert_same_as_golly("first.mc", between, rule, start)
    life("run", path, "-g", 100, "-o", "later.mc")
    assert_same_as_golly("later.mc", path, rule, start + 100)


@pytest.mark.parametrize("path, member", ZIPPED, ids=lambda part: Path(part).name)
def test_a_pattern_runs_from_within_its_zip(path, member):
    life("run", f"{path}/{member}", "-g", 100, "-o", "later.mc")
    assert [file.name for file in Path().iterdir()] == ["later.mc"]
    rule, end = rule_and_generation(Path("later.mc").read_text(errors="replace"))
    zipfile.ZipFile(path).extractall("unpacked")
    if member.endswith(".rle"):  # Golly heeds a position only in the first line.
        lines = Path("unpacked", member).read_bytes().splitlines(keepends=True)
        lines.sort(key=lambda line: not line.startswith(b"#CXRLE"))
        Path("unpacked", member).write_bytes(b"".join(lines))
    own_rule = next(Path("unpacked").rglob(f"{rule}.rule"), None)
    assert_same_as_golly("later.mc", Path("unpacked", member), rule, end,
                         *[own_rule.parent] if own_rule else [])
