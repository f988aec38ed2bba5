"""./life, with stand-ins for the package manager and the build."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from harness import ROOT

# Each stand-in is noisy and eats its input, as the real ones may.
STAND_INS = {
    "dpkg-query": 'case "$*" in *libgmp-dev* | *qt6-base-dev*) ;; *) echo installed ;; esac',
    "apt-get": 'echo "apt-get $*"; cat',
    "id": 'echo "$USER_ID"',
    "sudo": 'echo "sudo $*"',
    "cmake": 'echo "cmake $*"; cat; mkdir -p build/bin; cp program build/bin/life; exit $FAIL',
}


def write_script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.fixture
def launch():
    checkout = Path("a checkout").resolve()
    for folder in ["scripts", "apps", "cmake", "include", "patterns", "src", "tools"]:
        (checkout / folder).mkdir(parents=True)
    for name in ["life", "scripts/setup.sh", "CMakeLists.txt", "CMakePresets.json"]:
        shutil.copy(ROOT / name, checkout / name)
    for name, text in STAND_INS.items():
        write_script(checkout / "tools" / name, text)
    write_script(checkout / "program", 'printf "[%s]" "$@"; cat; exit 7')

    def run(user="0", fail="0", arguments=("run", "a b"), display=""):
        path = f"{checkout / 'tools'}:{os.environ['PATH']}"
        return subprocess.run([checkout / "life", *arguments], input="typed", text=True,
                              capture_output=True,
                              env={"PATH": path, "USER_ID": user, "FAIL": fail, "DISPLAY": display})
    return run


def test_set_up_installs_only_what_is_missing_and_leaves_the_streams_alone(launch):
    done = launch()
    assert (done.returncode, done.stdout) == (7, "[run][a b]typed")
    assert "will be installed: libgmp-dev\n" in done.stderr and "sudo" not in done.stderr
    assert "cmake --build" in done.stderr


def test_it_uses_sudo_when_not_root(launch):
    assert "sudo env DEBIAN_FRONTEND=noninteractive apt-get install" in launch(user="1000").stderr


def test_a_system_that_is_too_old_is_refused_before_anything_is_installed(launch):
    write_script(Path("a checkout/tools/getconf"), "echo glibc 2.35")
    done = launch()
    assert (done.returncode, done.stdout) == (3, "")
    assert "too old" in done.stderr and "conda" in done.stderr
    assert "apt-get" not in done.stderr and "cmake" not in done.stderr


def test_on_macos_it_names_the_homebrew_packages(launch):
    write_script(Path("a checkout/tools/uname"), "echo Darwin")
    done = launch(arguments=["window"])
    assert "brew install llvm cmake" in done.stderr and "apt-get" not in done.stderr
    assert "--target life_cli life_window" in done.stderr


def test_it_builds_again_only_after_a_change(launch):
    launch()
    assert launch().stderr == ""
    os.utime("a checkout/build/built", (0, 0))
    assert "cmake --build" in launch().stderr


def test_a_failed_build_never_runs_an_old_program(launch):
    done = launch(fail="1")
    assert (done.returncode, done.stdout) == (3, "")
    assert "cmake" in launch().stderr


def test_qt_is_installed_only_for_a_window_that_can_be_shown(launch):
    assert "qt6" not in launch(display=":0").stderr
    assert launch(arguments=["window"]).stderr == ""
    assert launch(arguments=["window", "--help"], display=":0").stderr == ""
    done = launch(arguments=["window", "glider"], display=":0")
    assert "will be installed: libgmp-dev qt6-base-dev\n" in done.stderr
    assert "--target life_cli life_window" in done.stderr
    assert done.stdout == "[window][glider]typed"
    assert launch(arguments=["window"], display=":0").stderr == ""


def test_the_page_is_built_only_when_it_is_wanted(launch):
    write_script(Path("a checkout/scripts/build-web"), "echo building the page")
    assert "building the page" not in launch().stderr
    assert launch(arguments=["web", "--help"]).stderr == ""
    done = launch(arguments=["web", "glider"])
    assert "building the page" in done.stderr and done.stdout == "[web][glider]typed"
    assert launch(arguments=["web"]).stderr == ""
