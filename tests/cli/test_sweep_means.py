"""The means of a sweep say which trials they leave out."""
import csv
import json
import statistics
from pathlib import Path
from xml.etree import ElementTree

import pytest
from harness import life

SWEEP = ["sweep", "--grid", "14x14", "--edges", "wrap", "--trials", 64, "--seed", 1]
CHAOTIC = [*SWEEP, "--rule", "B34/S34", "--max-generations", 100_000]


def words_in_plot():
    texts = ElementTree.parse("p.svg").iter("{http://www.w3.org/2000/svg}text")
    return [text.text for text in texts]


def test_the_table_the_json_and_the_plot_count_the_trials_left_out():
    summary = json.loads(life(*CHAOTIC, "--json", "-o", "runs.csv", "--plot", "p.svg").stdout)
    rows = list(csv.DictReader(Path("runs.csv").read_text().splitlines()))
    lifetimes = [int(row["settles_at"]) for row in rows if row["settles_at"]]
    left_out = 64 - len(lifetimes)
    assert 0 < left_out < 64
    assert (summary["left_out"], summary["lifetime_is_lower_bound"]) == (left_out, True)
    assert summary["lifetime"] == pytest.approx(statistics.mean(lifetimes))
    assert summary["final_density"] == pytest.approx(
        statistics.mean(int(row["population"]) for row in rows) / 14**2)

    table = life(*CHAOTIC).stdout
    assert table.splitlines()[1].split()[3:8] == [
        "64", str(64 - left_out), str(left_out), ">=", f"{statistics.mean(lifetimes):.1f}"]
    assert table.count(">=") == 1 and "only a lower bound" in table

    words = words_in_plot()
    assert words[0].startswith("Means of up to 64 trials") and words.count(str(left_out)) == 3
    assert "only a lower bound" in " ".join(words) and f"{left_out} of 64 trials" in words[-1]


def test_means_of_all_trials_have_no_caveat():
    summary = json.loads(life(*SWEEP, "--json", "--plot", "p.svg").stdout)
    assert (summary["left_out"], summary["lifetime_is_lower_bound"]) == (0, False)
    assert words_in_plot()[0].startswith("Means of 64 trials")
    assert "lower bound" not in " ".join(words_in_plot()) + life(*SWEEP).stdout


def test_there_is_no_mean_lifetime_if_no_trial_settled():
    summary = json.loads(life(*SWEEP, "--max-generations", 1, "--json", "--plot", "p.svg").stdout)
    assert (summary["left_out"], summary["lifetime"]) == (64, None)
    assert "64 of 64 trials" in words_in_plot()[-1]
