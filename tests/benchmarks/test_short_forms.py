"""The benchmarks as commands, cut short. Only counts are asserted: how fast they ran is no test's business."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).parents[2]
BENCH = (sys.executable, "-m", "benchmarks")


@pytest.fixture
def scratch():
    """The benchmark's own temporary folder, which PostgreSQL's unprivileged user must be able to enter."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def launch(scratch, words):
    environment = {**os.environ, "TMPDIR": str(scratch)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*BENCH, *words.split()], cwd=ROOT, env=environment, text=True, **pipes)


def bench(scratch, words):
    with launch(scratch, words) as process:
        try:
            printed, progress = process.communicate()
        finally:
            process.terminate()
    assert process.returncode == 0, printed + progress
    assert not list(scratch.iterdir())
    return printed


def test_no_move_is_lost_or_made_twice_when_the_server_is_killed(scratch):
    figures = json.loads(bench(scratch, "crash --kills 3 --tables 8 --lists 3 --json"))
    assert (figures["kills"], figures["lost"], figures["duplicated"]) == (3, 0, 0)
    assert figures["shown"] >= figures["acknowledged"] > 8 * 6


def test_no_move_is_lost_or_made_twice_when_nodes_and_their_database_fail(scratch):
    figures = json.loads(bench(scratch, "cluster --rounds 1 --tables 6 --lists 3 --lease-seconds 3 --nginx --json"))
    assert (figures["kills"], figures["freezes"], figures["database_restarts"]) == (1, 1, 1)
    assert (figures["lost"], figures["duplicated"]) == (0, 0)
    assert figures["acknowledged"] > 6 * 6
    assert figures["takeover_seconds"] == max(figures["after_kill_seconds"], figures["after_freeze_seconds"])


def test_a_benchmark_that_is_told_to_stop_leaves_no_process_and_no_folder(scratch):
    with launch(scratch, "crash --kills 200 --tables 1 --lists 3") as process:
        assert process.stderr.readline().startswith("Kill 1 of 200")
        while not (children := psutil.Process(process.pid).children()):
            assert process.poll() is None
        process.send_signal(signal.SIGTERM)
        process.communicate()
    assert process.returncode == 130
    assert not [child for child in children if child.is_running()]
    assert not list(scratch.iterdir())


def test_a_load_runs_beside_a_bystander_and_stops_by_itself(scratch):
    loads = json.loads(bench(scratch, "neighbours --load language --seconds 1 --json"))["loads"]
    assert list(loads) == ["language"]
    assert loads["language"]["moves"] > 0
    assert loads["language"]["answers"]["201"] == 1


def test_verdicts_are_counted_by_what_the_answer_is(scratch, tmp_path):
    for lang, right, wrong in [("it", "gatto ; xenoturbella", "Totti"), ("en", "cat ; xenoturbella", "trombone")]:
        (tmp_path / f"{lang}.tsv").write_text(f"# Two lines.\nanimals\tfirst\t{right}\nanimals\tbluff\t{wrong}\n")
    for rows in json.loads(bench(scratch, f"verdicts --samples {tmp_path} --json")).values():
        assert rows["first, core lists"] == {"answers": 2, "valid": 50, "unknown": 50, "doubtful": 0, "invalid": 0}
        assert rows["bluff"]["doubtful"] == 100
