import json
import os
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from tests.support.phone import Phone
from tests.support.process import run, served


def post_table(server):
    return httpx.post(f"{server.url}/api/tables", trust_env=False, verify=False).json()


def assert_one_line(done, *words):
    assert (done.returncode != 0, len(done.stderr.splitlines())) == (True, 1), done.stderr
    assert all(word in done.stderr for word in words), done.stderr


def test_a_first_start_makes_its_database_in_the_data_folder_and_listens_on_loopback(tmp_path):
    home = {**os.environ, "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    with served(None, env=home) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert "--lan" in server.process.stdout.readline()
        assert post_table(server)["reachable"] is False
    (database,) = tmp_path.rglob("tavolata.db")
    assert database.stat().st_mode & 0o077 == 0


def test_lan_prints_the_address_for_phones_and_its_qr_code(database):
    with served(database, "--lan", "--host", "127.0.0.1", "--public-url", "http://Tavolo.example:80/") as server:
        assert server.process.stdout.readline() == "Phones can join at http://tavolo.example\n"
        assert "█" in server.process.stdout.readline()


def test_a_host_that_overrides_lan_is_named_as_the_cause(database):
    with served(database, "--lan", "--host", "127.0.0.1") as server:
        assert "leave out --host" in server.process.stdout.readline()


def test_a_port_in_use_gets_one_clear_line(database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_one_line(run("serve", "--db", database, "--port", taken.getsockname()[1]), "already in use", "--port")


def test_a_folder_that_cannot_be_written_gets_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    assert_one_line(run("serve", "--port", 0, "--db", tmp_path / "file" / "a.db"), "Cannot write", "--db")
    assert_one_line(run("serve", "--port", 0, "--db", tmp_path), "is a folder")


@pytest.mark.parametrize(
    ("variable", "value", "word"),
    [
        ("TAVOLATA_PUBLIC_URL", "games.example.org/play", "--public-url"),
        ("TAVOLATA_NODE_URL", "10.0.0.11:8000", "--node-url"),
        ("TAVOLATA_PUBLIC_URL", "http://games.example.org:99999", "--public-url"),
        ("TAVOLATA_DB", ":memory:", "on disk"),
        ("TAVOLATA_DB", "~no-such-user/games.db", "no home folder ~no-such-user"),
        ("TAVOLATA_TRUSTED_PROXIES", "nginx", "--trusted-proxies"),
        ("TAVOLATA_DB", "mysql://localhost/games", "postgresql://"),
    ],
)
def test_a_bad_setting_gets_one_clear_line(database, variable, value, word):
    assert_one_line(run("serve", "--port", 0, env={**os.environ, "TAVOLATA_DB": database, variable: value}), word)


@pytest.mark.parametrize(("how", "status", "closed_with"), [(signal.SIGTERM, 0, 1012), (signal.SIGKILL, -9, None)])
async def test_a_stopped_or_killed_server_brings_the_same_hand_back_and_logs_no_secret(
    database, how, status, closed_with
):
    with served(database) as server:
        phone = await Phone(post_table(server)["code"]).connect(server.port)
        await phone.ask("join", name="Nonna")
        await phone.ask("add_bot")
        await phone.ask("configure", starter=phone.seat_id)
        await phone.ask("start")
        hand = phone.hand
        server.process.send_signal(how)
        assert (await phone.until_closed(), server.process.wait(30)) == (closed_with, status)
        log = server.log()
    assert [json.loads(line)["event"] for line in log.splitlines()][:2] == ["serving", "table_opened"]
    assert phone.token not in log
    with served(database) as server:
        assert (await phone.connect(server.port)).hand == hand
        await phone.drop()


def test_help_loads_no_server_word_list_or_plotting_code():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "tavolata", "--help"], capture_output=True, text=True
    )
    loaded = {line.rsplit("|", 1)[-1].strip() for line in done.stderr.splitlines()}
    assert ("serve" in done.stdout, "tavolata.cli" in loaded) == (True, True)
    heavy = ("starlette", "uvicorn", "wordfreq", "matplotlib", "tavolata.referee", "tavolata.server", "tavolata.lab")
    assert [name for name in loaded if name.startswith(heavy)] == []
