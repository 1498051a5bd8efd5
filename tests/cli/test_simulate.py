import json
import os
import pty
import shlex
import subprocess
import sys
from contextlib import suppress

import pytest
import typer
from typer.testing import CliRunner

from tavolata.cli.simulate import CONTEXT_SETTINGS, simulate
from tavolata.kits import KITS
from tests.lab.test_docs import examples

APP = typer.Typer()
APP.command(context_settings=CONTEXT_SETTINGS)(simulate)
TAVOLATA = [sys.executable, "-c", "from tavolata.cli import main; main()"]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    return CliRunner().invoke(APP, shlex.split(line), catch_exceptions=False)


def report(line):
    result = run(f"{line} --json --workers 1")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def refusal(line):
    result = run(line)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    return result.stderr


def test_both_games_give_the_same_json():
    reports = [report(f"{game} --players 3 --games 4 --seed 7 --bots random") for game in KITS]
    assert len({tuple(each) for each in reports}) == 1
    for each in reports:
        assert (each["games"], each["unfinished"], len(each["wins"])) == (4, 0, 3)
        assert sum(each["wins"]) + each["draws"] == 4
        assert each["turns_mean_ci"][0] < each["turns_mean"] < each["turns_mean_ci"][1]


def test_the_plain_report_gives_each_seat_its_bot_wins_and_interval():
    figures = report("gnammotti --bots hard,easy --games 20")
    lines = [line.split() for line in run("gnammotti --bots hard,easy --games 20").stdout.splitlines()]
    wins, (low, high) = figures["wins"][1], figures["wins_ci"][1]
    assert f"Player 2 (easy) {wins} {wins / 20:.1%} {low:.1%} to {high:.1%}".split() in lines


@pytest.mark.parametrize("game", KITS)
def test_the_transcript_tells_the_game_that_was_counted(game):
    told = report(f"{game} --players 2 --transcript --starter 2")
    assert told["games"] == 1
    assert told["transcript"][-1].startswith(f"Player {told['wins'].index(1) + 1} wins")
    assert next(line for line in told["transcript"] if line.startswith("Player")).startswith("Player 2")
    assert run(f"{game} --players 2 --transcript --starter 2").stdout.startswith("\n".join(told["transcript"]))


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("cracklist --jokers --rounds 1", {"jokers": True, "rounds": 1}),
        ("cracklist --levels=easy --seconds none", {"levels": ["easy"], "seconds": None}),
        ("cracklist --left-out 'films, fruit' --aloud false", {"left_out": ["films", "fruit"], "aloud": False}),
        ("gnammotti --split quick", {"split": "quick"}),
        ("gnammotti --split 1", {"split": 1}),
        ("gnammotti --split 1,5", {"split": [1, 5]}),
    ],
)
def test_table_options_are_flags(flags, options):
    assert report(f"{flags} --players 2 --games 1")["options"] == options


def test_table_options_reach_the_rules():
    wins = report("gnammotti --players 2 --games 20 --split 1,11")["wins"]
    assert wins[1] > 3 * wins[0]


@pytest.mark.parametrize("game", KITS)
def test_every_table_option_but_the_deck_is_listed(game):
    listed = {line.split()[0][2:].replace("-", "_") for line in run(f"{game} --options").stdout.splitlines()}
    assert listed == set(KITS[game].options_type.__struct_fields__) - {"cards", "penalties", "deck"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "cracklist, gnammotti"),
        ("cracklist --players 9", "2 to 8 players, not 9"),
        ("gnammotti --players 0", "2 to 6 players, not 0"),
        ("gnammotti --games 0", "games, not 0"),
        ("gnammotti --workers 0", "worker"),
        ("gnammotti --bots clever", "'clever'"),
        ("gnammotti --players 3 --bots hard,easy", "or 3, one for each, not 2"),
        ("gnammotti --starter 0", "from 1 to 4"),
        ("gnammotti --split 9", "At most 12"),
        ("gnammotti --jokers", "no option --jokers"),
        ("gnammotti stray", "no option stray"),
        ("cracklist --honoured 1", "no personalised card"),
        ("cracklist --lang fr", "it or en"),
        ("cracklist --rounds 2", "--rounds takes 1 or 3, not '2'"),
        ("cracklist --seconds", "--seconds takes a number from 5 to 300"),
        ("cracklist --left-out flims", "Did you mean 'films'"),
        ("cracklist --deck missing.toml", "missing.toml: it cannot be read"),
        ("cracklist --deck .", "cannot be read"),
        ("gnammotti --plot out.doc", ".png"),
        ("gnammotti --plot missing/out.png", "Cannot write"),
    ],
)
def test_a_bad_option_gets_one_line_with_its_cause(line, cause):
    assert cause in refusal(line)


@pytest.mark.parametrize(
    ("game", "content", "cause"),
    [
        ("cracklist", b"", "empty"),
        ("cracklist", b"[cards\n", "line 1"),
        ("cracklist", b"\xff\xfe[\x00", "UTF-8"),
        pytest.param("cracklist", b"#" * 70_000, "too large", id="huge"),
        ("cracklist", b"A = 3", "[cards] and [penalties]"),
        ("cracklist", b"cards = 3", "[cards] and [penalties]"),
        ("cracklist", b"[cards]\nA = 31", "'A' cannot be 31"),
        ("cracklist", b"[cards]\nA = 2.5", "whole number"),
        ("cracklist", b"[cards]\nA = 30\nWILD = 9", "no card 'WILD'; the cards are A B"),
        ("cracklist", b"[cards]\nA = 3", "at least 33"),
        ("cracklist", b"[penalties]\nQ = 4", "penalty of 4"),
        ("gnammotti", b"[penalties]\nQ = 1", "under [cards], but"),
        ("gnammotti", b"[cards]\nnose = 2", "no card 'nose'"),
        ("gnammotti", b"[cards]\nhead = -1", "'head' cannot be -1"),
        ("gnammotti", b"[cards]\nwhole = 4", "run dry"),
        ("gnammotti", b"[cards]\npersonal = 2", "honoured"),
    ],
)
def test_a_bad_deck_file_gets_one_line_with_its_cause(game, content, cause, tmp_path):
    (tmp_path / "deck.toml").write_bytes(content)
    assert cause in refusal(f"{game} --deck deck.toml")


def test_a_deck_file_is_the_whole_deck_even_as_windows_saves_it(tmp_path):
    (tmp_path / "deck.toml").write_text("[cards]\r\nhead=8\r\nbody=8\r\nfeet=8\r\npause=8", encoding="utf-8-sig")
    told = report("gnammotti --players 2 --deck deck.toml --transcript")["transcript"]
    assert {line.split()[3] for line in told if " picks " in line} == {"head", "body", "feet", "pause"}


def test_the_documented_commands_run(tmp_path):
    for line in "".join(examples("lab.md", "sh")).splitlines():
        assert run(line.removeprefix("tavolata simulate") + " --games 3").exit_code == 0
    assert (tmp_path / "wins.png").read_bytes().startswith(b"\x89PNG")


def test_a_refused_run_leaves_an_earlier_plot_as_it_was(tmp_path):
    (tmp_path / "old.png").write_text("old")
    for name in ("old.png", "new.png"):
        refusal(f"gnammotti --plot {name} --games 0")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.png": "old"}


def without(package, code):
    script = f"import sys; sys.modules[{package!r}] = None; {code}"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.splitlines()


def test_a_missing_extra_says_how_to_install_it():
    plotting = "sys.argv[1:] = 'simulate gnammotti --plot a.png'.split(); from tavolata.cli import main; main()"
    (line,) = without("matplotlib", plotting)
    assert line.endswith('pip install -e ".[plot]"')
    assert without("pettingzoo", "import tavolata.lab.rl")[-1].endswith('pip install -e ".[rl]"')


def test_help_loads_no_rules_lists_or_plotting():
    command = [sys.executable, "-X", "importtime", *TAVOLATA[1:], "simulate", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "transcript" in result.stdout
    assert [name for name in ("tavolata.lab", "tavolata.referee", "matplotlib") if name in result.stderr] == []


@pytest.mark.parametrize("line", ["cracklist --rounds 1 --levels easy --jokers", "gnammotti"])
def test_neither_the_hash_seed_nor_the_workers_change_a_result(line):
    arguments = f"{line} --bots random,easy,normal,hard --games 26 --transcript --json".split()
    expected = run(shlex.join([*arguments, "--workers", "1"])).stdout
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    command = [*TAVOLATA, "simulate", *arguments, "--workers", "2"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    assert (result.stdout, result.stderr) == (expected, "")


def test_on_a_terminal_the_progress_bar_goes_to_stderr():
    screen, terminal = pty.openpty()
    command = [*TAVOLATA, "simulate", "gnammotti", "--games", "5", "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    ) as child:
        os.close(terminal)
        shown = b""
        # Linux reports the far end's closing as an error.
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert json.loads(child.stdout.read())["games"] == 5
    assert b"5/5" in shown
