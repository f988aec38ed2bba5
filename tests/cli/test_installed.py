"""What `cmake --install` gives. scripts/test-install tries every route, from the source up."""
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from harness import LIFE, ROOT, life

CMAKE = os.environ["CMAKE"]


def output_of(*command, **options):
    return subprocess.check_output([*map(str, command)], text=True, **options)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    output_of(CMAKE, "--install", Path(LIFE).parents[1], "--prefix", folder)
    return folder


def test_only_the_public_headers_are_installed(prefix):
    assert ({path.relative_to(prefix) for path in prefix.rglob("*.h")}
            == {path.relative_to(ROOT) for path in (ROOT / "include").rglob("*.h")})


def test_the_manuals_program_builds_against_it_and_prints_what_the_manual_says(prefix):
    blocks = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.S)
    first = dict(reversed(blocks))
    Path("CMakeLists.txt").write_text(first["cmake"])
    Path("main.cpp").write_text(first["cpp"])
    output_of(CMAKE, "-G", "Ninja", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    output_of(CMAKE, "--build", "build")
    assert output_of("build/mine") == first["text"]


def test_the_two_examples_agree(prefix):
    package = next(prefix.rglob("py.typed")).parents[1]
    by_python = output_of(sys.executable, ROOT / "examples/longest_lived.py",
                          env={**os.environ, "PYTHONPATH": str(package)})
    by_cpp = output_of(Path(LIFE).parent / "longest_lived")
    identity = json.loads(life("identify", "-", "--json", stdin=by_cpp).stdout)
    assert identity["settles_at"] > 1000
    for text in [by_cpp, by_python]:
        assert f"settles at generation {identity['settles_at']}\n" in text
    assert by_cpp.split("x =")[1] == by_python.split("x =")[1]


def test_the_man_page_has_every_flag(prefix):
    page = output_of("gzip", "-dc", prefix / "share/man/man1/life.1.gz").replace("\\-", "-")
    for command in ["run", "render", "census", "classroom lab"]:
        flags = set(re.findall(r"--[a-z-]+", life(*command.split(), "--help").stdout))
        assert f".SS life {command}\n" in page
        assert {flag for flag in flags if flag not in page} == {"--help"}


@pytest.mark.parametrize("line, offered", [
    ("life cl", "classroom"),
    ("life classroom l", "lab"),
    ("life run --until", "--until-repeat"),
    ("life run --edges ", "dead wrap ring"),
    ("life identify gos", "gosper-gun gossip.rle"),
    ("life run glider -o gos", "gossip.rle"),
    ("life run -g gos", ""),
])
def test_bash_completes(prefix, line, offered):
    Path("gossip.rle").touch()
    words = line.split(" ")
    script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
              '_life life "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"')
    completion = prefix / "share/bash-completion/completions/life"
    assert output_of("bash", "-c", script, completion, *words).strip() == offered
