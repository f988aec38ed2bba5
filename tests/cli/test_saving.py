"""An output belongs to one job, and a save that fails loses neither the old file nor the work."""
import os
import resource
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
from desktop import eventually
from harness import LIFE, PATIENCE, life, report, rle_cells
from jobs import FOR_EVER, SOUP, files_in, launched, running

MARKED = "x = 3, y = 1, rule = LifeHistory\nABC!"


@pytest.mark.parametrize("first, second", [
    ("census --soups 1e9 -o file.rle", "census --soups 9 --root other -o file.rle --overwrite"),
    ("sweep --grid 90x90 --trials 1e9 --seed 1 -o file.rle",
     "sweep --grid 90x90 --trials 1e9 --seed 1 -o file.rle --resume"),
    (f"run {' '.join(SOUP)} -g 1e30 --checkpoint file.rle",
     "run glider --checkpoint file.rle --overwrite"),
    (f"run {' '.join(SOUP)} -g 1e30 -o file.rle", "convert glider link.rle"),
])
def test_a_second_job_on_one_file_is_refused_until_the_first_is_killed(first, second):
    os.symlink("file.rle", "link.rle")
    with launched(*first.split()):
        eventually(lambda: any(Path().glob(".life-*.lock")))
        assert "in use by another job" in life(*second.split(), status=2).stderr
    life("run", "glider", "-o", "file.rle")
    assert sorted(os.listdir()) == ["file.rle", "link.rle"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another user")
def test_another_users_file_in_a_sticky_folder_is_found_before_the_run():
    os.chmod(".", 0o1777)
    Path("out.rle").write_text("old")
    os.chmod("out.rle", 0o666)
    shutil.copy(LIFE, "life")
    as_nobody = {"executable": "./life", "user": 65534}
    assert "sticky folder" in life("run", *SOUP, *FOR_EVER, "-o", "out.rle", status=2,
                                   **as_nobody).stderr
    life("run", "glider", "-o", "mine.rle", **as_nobody)


def test_a_result_that_cannot_take_its_name_is_kept_and_named():
    soup = ["--grid", "900x900", "--random", 0.4, "--seed", 1]
    with running(*soup, "--every", 100, "-o", "out.rle", style="--print") as child:
        os.makedirs("out.rle/taken")
        errors = child.communicate(timeout=PATIENCE)[1]
    assert child.returncode == 3 and "saved it as out.rescued.rle" in errors
    life("run", *soup, "-o", "unbroken.rle")
    assert rle_cells("out.rescued.rle") == rle_cells("unbroken.rle")


def test_a_result_whose_folder_is_gone_is_saved_in_the_current_one():
    os.mkdir("gone")
    with running("--grid", "900x900", "--random", 0.4, "--every", 100, "-o", "gone/out.rle",
                 style="--print") as child:
        shutil.rmtree("gone")
        assert "saved it as out.rescued.rle" in child.communicate(timeout=PATIENCE)[1]
    assert report("out.rescued.rle", "-g", 0)["generation"] == 100


def test_a_sweep_whose_file_is_replaced_keeps_its_rows():
    path = Path("s.csv")
    with launched("sweep", "--grid", "16x16", "--trials", "1e9", "--seed", 1, "-o", path) as child:
        eventually(lambda: path.exists() and path.stat().st_size > 999)
        early = path.read_bytes()
        path.unlink()
        path.write_text("edited")
        child.terminate()
        assert "saved it as s.rescued.csv" in child.communicate(timeout=PATIENCE)[1]
    assert path.read_text() == "edited" and Path("s.rescued.csv").read_bytes().startswith(early)


@pytest.mark.parametrize("command, status", [
    ("sweep --grid 2000000x2000000 -o file.rle --overwrite", 3),
    ("sweep --grid 8x8 -o file.rle --overwrite --plot nowhere/plot.svg", 2),
    ("census --rule B03/S2 -o file.rle --overwrite", 2),
    ("run pulsar --grid 4x4 --checkpoint file.rle --overwrite", 2),
    ("run glider --checkpoint file.rle --overwrite -o nowhere/out.rle", 2),
])
def test_a_job_that_is_refused_touches_nothing(command, status):
    Path("file.rle").write_text("old")
    life(*command.split(), status=status)
    assert files_in() == {"file.rle": b"old"}


@pytest.mark.parametrize("command", [
    "run h.rle -g 0 -o h.rle", "run h.rle -o ./link.rle", "run h.rle --checkpoint h.rle",
    "convert h.rle h.rle"])
def test_a_history_file_is_not_saved_over_without_its_marks(command):
    Path("h.rle").write_text(MARKED)
    os.symlink("h.rle", "link.rle")
    assert "would erase the marks" in life(*command.split(), "--rule", "Life", status=2).stderr
    assert Path("h.rle").read_text() == MARKED


@pytest.mark.parametrize("closed", [[1], [2], [0, 1, 2]])
def test_a_closed_standard_stream_is_never_given_to_a_file(closed):
    sweep = ["sweep", "--grid", "8x8", "--trials", "3", "--seed", "1", "--resume", "-o"]
    life(*sweep, "open.csv")
    subprocess.run([LIFE, *sweep, "closed.csv"], timeout=PATIENCE,
                   preexec_fn=lambda: [os.close(number) for number in closed])
    assert Path("closed.csv").read_text() == Path("open.csv").read_text()


def test_a_finished_run_is_saved_although_it_cannot_be_shown_as_asked():
    far_apart = "3o200000b3o200000$3o!"
    assert "too large" in life("run", far_apart, "-g", 2, "-o", "a.cells", status=2).stderr
    assert "too large" in life("run", far_apart, "-g", 2, "--print", "-o", "b.rle", status=2).stderr
    assert len(rle_cells("a.cells.rle")) == len(rle_cells("b.rle")) == 9


def test_a_stream_that_is_named_is_added_to_and_not_replaced():
    Path("log").write_text("old\n")
    with open("log", "a") as log:
        subprocess.run([LIFE, "convert", "block", "/dev/stderr"], stderr=log, check=True)
    assert Path("log").read_text().startswith("old\n#N Block")


def test_a_disk_that_is_already_full_is_found_before_the_run():
    done = life("run", *SOUP, *FOR_EVER, "-o", "out.rle", status=3,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert "cannot write out.rle" in done.stderr


@pytest.mark.parametrize("target", ["missing/out.rle", "folder.rle", "loop.rle"])
def test_an_unwritable_output_is_found_before_the_run(target):
    os.mkdir("folder.rle")
    os.symlink("loop.rle", "loop.rle")
    assert f"cannot write {target}" in life("run", *SOUP, *FOR_EVER, "-o", target, status=2).stderr


def test_a_failed_save_leaves_the_old_file():
    Path("out.rle").write_text("old")
    done = life("run", *SOUP, "-o", "out.rle", status=3,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
    assert "cannot write out.rle" in done.stderr
    assert os.listdir() == ["out.rle"] and Path("out.rle").read_text() == "old"


def test_a_full_disk_is_status_3():
    assert "No space" in life("run", "glider", "-o", "/dev/full", status=3).stderr
    assert len(rle_cells("result.rle")) == 5
    with open("/dev/full", "w") as full:
        assert subprocess.run([LIFE, "run", "glider"], stdout=full).returncode == 3


def test_links_are_followed_and_permissions_kept():
    Path("real.rle").write_text("old")
    os.chmod("real.rle", 0o640)
    os.symlink("real.rle", "link.rle")
    life("run", "glider", "-o", "link.rle")
    assert Path("link.rle").is_symlink() and len(rle_cells("real.rle")) == 5
    assert stat.S_IMODE(os.stat("real.rle").st_mode) == 0o640


def test_a_named_pipe_is_written_directly():
    os.mkfifo("pipe")
    with running("block", "-o", "pipe") as child:
        assert Path("pipe").read_text().endswith("2o$2o!\n")
        assert child.wait(PATIENCE) == 0 and Path("pipe").is_fifo()
