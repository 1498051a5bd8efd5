"""Tavolata as a user installs it: outside the checkout, with only its own dependencies and no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.browser.cracklist import play_whole_match
from tests.support.process import served
from tests.support.window import stand_in_browser

ROOT = Path(__file__).parents[2]
_PACKAGED = ("src", "pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore")


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def as_git_url(folder):
    """A repository of the files as they are now, committed or not."""
    for name in _PACKAGED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    who = ("-c", "user.name=Tavolata", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for step in (("init",), ("add", "."), (*who, "commit", "-m", "Test")):
        run("git", *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.fixture
def programs(tmp_path):
    """The folder of programs of a new environment with Tavolata in it. Pip builds a wheel on the way."""
    (source := tmp_path / "source").mkdir()
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python")
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", as_git_url(source))
    yield tmp_path / "venv/bin"
    shutil.rmtree(tmp_path / "venv")


@pytest.mark.timeout(400)
async def test_an_installed_tavolata_serves_a_whole_match(programs, browser, tmp_path):
    bare = {"PATH": str(programs), "HOME": str(tmp_path), "LANG": os.environ.get("LANG", "C")}
    assert shutil.which("node", path=bare["PATH"]) is None
    with served(None, "--bot-pace", "0", command=[programs / "tavolata"], env=bare, cwd=tmp_path) as server:
        assert "win" in (await play_whole_match(browser, server.url)).lower()
        assert '"error"' not in server.log()


@pytest.mark.timeout(400)
def test_uvx_serves_from_a_git_url_and_opens_the_browser(tmp_path):
    (source := tmp_path / "source").mkdir()
    program, opened = stand_in_browser(tmp_path)
    environment = {**os.environ, "PYTHONPATH": "", "BROWSER": str(program), "UV_CACHE_DIR": str(tmp_path / "cache")}
    uvx = ["uvx", "--python", sys.executable, "--from", as_git_url(source), "tavolata"]
    with served(tmp_path / "a.db", "--lan", "--open", command=uvx, env=environment, cwd=tmp_path) as server:
        assert opened(1) == [server.url]
        assert "Tavolata" in httpx.get(server.url, trust_env=False).text
    shutil.rmtree(tmp_path / "cache")
