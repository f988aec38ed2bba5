"""`life census` and `life sweep`."""
import csv
import json
import re
import signal
import statistics
import subprocess
from pathlib import Path

import pytest
from desktop import eventually
from harness import LIFE, PATIENCE, ROOT, life, report, result_lines
from PIL import Image

# Made by apgluxe 4.2.
PEERS_LOG = ROOT / "tests/data/census-lifeform-20000.txt"
SWEEP = ["sweep", "--grid", "12x10,16x16", "--edges", "wrap", "--random", "0.1:0.3:0.1",
         "--trials", 70, "--seed", 3]


def census(*arguments, **options):
    return json.loads(life("census", *arguments, "--json", **options).stdout)


def rows_of(path):
    with open(path, newline="") as file:
        return list(csv.DictReader(file))


def interrupted(arguments, has_begun, how=signal.SIGINT):
    process = subprocess.Popen([LIFE, *map(str, arguments)], stdout=subprocess.DEVNULL)
    eventually(lambda: has_begun(process))
    process.send_signal(how)
    return process.wait(PATIENCE)


def test_the_log_is_apgsearchs():
    life("census", "--soups", 20000, "--root", "lifeform", "-o", "log")
    assert result_lines(Path("log")) == result_lines(PEERS_LOG)


def test_a_resumed_census_keeps_its_longest_lived_soups():
    def lists(*arguments):
        census = json.loads(life("census", "--root", "r", "--json", *arguments).stdout)
        return census["longest_lived"], census["diehards"]

    lists("--soups", 300, "-o", "log")
    whole = lists("--soups", 600)
    assert lists("--soups", 600, "-o", "log", "--resume") == whole and len(whole[0]) == 10


@pytest.mark.unsanitized
def test_a_census_of_a_generations_rule_resumes_and_notices_growth():
    def objects(*arguments):
        return json.loads(life("census", "--soups", 20, "--json", *arguments).stdout)["objects"]

    life("census", "--soups", 10, "--root", "r", "--rule", "23/3/4", "-o", "log")
    assert objects("-o", "log", "--resume") == objects("--root", "r", "--rule", "23/3/4") != {}
    assert objects("--root", "r", "--rule", "/2/3")["zz_LINEAR"] > 0


def test_the_soup_that_the_table_names_has_the_object():
    table = life("census", "--soups", 200, "--root", "r:1", "--symmetry", "d2_+1").stdout
    code, soup = re.findall(r"(x\w+) +(soup:\S+)", table)[-1]
    assert code in json.loads(life("identify", soup, "--json").stdout)["objects"]


def test_an_interrupted_census_goes_on_to_the_same_counts():
    def has_worked(process):
        return int(Path(f"/proc/{process.pid}/stat").read_text().split()[13]) > 10

    endless = ["census", "--soups", "1e9", "--root", "r", "-o", "log"]
    assert interrupted(endless, has_worked) == -signal.SIGINT
    soups = int(re.search(r"@NUM_SOUPS (\d+)", Path("log").read_text())[1])
    assert soups > 0
    life("census", "--soups", soups + 50, "-o", "log", "--resume")
    life("census", "--soups", soups + 50, "--root", "r", "-o", "whole")
    assert Path("log").read_text() == Path("whole").read_text()


def test_apgsearchs_own_log_can_be_resumed():
    Path("log").write_bytes(PEERS_LOG.read_bytes().replace(b"\n", b"\r\n"))
    assert census("--soups", 20010, "-o", "log", "--resume")["objects"]["xs4_33"] > 136318


def test_a_rule_that_explodes_is_reported():
    done = life("census", "--rule", "B2/S", "--json", status=2)
    assert "B2/S explodes" in done.stderr
    assert json.loads(done.stdout)["objects"] == {"zz_EXPLOSIVE": 16}


@pytest.mark.parametrize("first, again, cause", [
    (["census", "--soups", 20], ["census"], "--resume"),
    (["census", "--soups", 20], ["census", "--resume", "--root", "other"], "--root"),
    (["census", "--soups", 20], ["census", "--resume", "--rule", "HighLife"], "--rule"),
    (["census", "--soups", 20], ["census", "--resume", "--soups", 10], "already has 20"),
    (["census", "--soups", 20], [*SWEEP, "--resume"], "header"),
    (SWEEP, SWEEP, "--overwrite"),
    (SWEEP, [*SWEEP[:-1], 4, "--resume"], "file:2:"),
    (SWEEP, [*SWEEP, "--max-generations", 5, "--resume"], "--max-generations"),
    (SWEEP, ["census", "--resume"], "not a census log"),
])
def test_an_existing_file_is_left_alone(first, again, cause):
    life(*first, "-o", "file")
    before = Path("file").read_bytes()
    assert cause in life(*again, "-o", "file", status=2).stderr
    assert Path("file").read_bytes() == before


def test_a_run_reproduces_a_row():
    life(*SWEEP, "--rule", "Life", "--rule", "B36/S23", "--max-generations", 60, "-o", "runs.csv")
    rows = rows_of("runs.csv")
    assert len(rows) == 2 * 2 * 3 * 70
    assert rows[0]["seed"] == "4149246012789912"  # saved sweeps depend on it
    assert {row["period"] == "" for row in rows[::41]} == {True, False}
    for row in rows[::41]:
        start = ["--rule", row["rule"], "--columns", row["width"], "--rows", row["height"],
                 "--edges", row["edges"], "--random", row["density"], "--seed", row["seed"]]
        assert report(*start, "-g", row["generation"])["population"] == int(row["population"])
        ending = report(*start, "--until-repeat", "--max-generations", 60)
        for key in ["settles_at", "period"]:
            assert ending[key] == (int(row[key]) if row[key] else None)


def test_a_density_gives_the_same_trials_however_it_is_written():
    sweep = ["sweep", "--grid", "8x8", "--trials", 3, "--seed", 1, "-o", "-", "--random"]
    rows = {life(*sweep, density).stdout for density in ["0.3", "30%", "0.3000000000001:0.4:0.5"]}
    assert len(rows) == 1 and ",0.3," in rows.pop()


def test_the_summary_is_of_the_rows():
    lines = life(*SWEEP, "-o", "runs.csv", "--json", "--plot", "plot.png").stdout.splitlines()
    last = json.loads(lines[-1])
    lifetimes = [int(row["settles_at"]) for row in rows_of("runs.csv")[-70:]]
    assert (len(lines), last["density"]) == (6, 0.3)
    assert last["lifetime"] == pytest.approx(statistics.mean(lifetimes))
    assert last["lifetime_error"] == pytest.approx(statistics.stdev(lifetimes) / 70**0.5)
    assert len(Image.open("plot.png").getcolors()) > 3


def test_a_sweep_that_is_cut_anywhere_resumes_to_the_same_file():
    summary = life(*SWEEP, "-o", "whole.csv").stdout
    whole = Path("whole.csv").read_bytes()
    for size in [0, 9, 100, len(whole) // 2, len(whole) - 1, len(whole)]:
        Path("cut.csv").write_bytes(whole[:size])
        assert life(*SWEEP, "-o", "cut.csv", "--resume").stdout == summary
        assert Path("cut.csv").read_bytes() == whole


def test_an_interrupted_sweep_leaves_whole_rows():
    path = Path("runs.csv")
    endless = ["sweep", "--grid", "16x16", "--trials", "1e9", "--seed", 1, "-o", path]
    assert interrupted(endless, lambda _: path.exists() and path.stat().st_size > 999,
                       signal.SIGTERM) == -signal.SIGTERM
    rows = rows_of(path)
    assert [int(row["trial"]) for row in rows] == [*range(len(rows))] and rows[-1]["population"]
