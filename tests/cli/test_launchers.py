"""The files that a host double-clicks. `scripts/test-windows` runs the one for Windows."""

import io
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.support.window import Window, stand_in_browser

ROOT = Path(__file__).parents[2]


@pytest.fixture
def folder(tmp_path):
    """The launchers for a Mac, beside a `scripts/start` that only tells its arguments."""
    folder = tmp_path / "Giochi di Niccolò"
    (folder / "scripts").mkdir(parents=True)
    (folder / "scripts/start").write_text('echo "started with $*"; exit $STATUS')
    for launcher in ROOT.glob("*.command"):
        shutil.copy(launcher, folder)
    for program in ("cat", "dirname"):
        (tmp_path / program).symlink_to(shutil.which(program))
    return folder


def install_python(tmp_path):
    (tmp_path / "python3.13").symlink_to("/bin/sh")


@pytest.mark.parametrize(("name", "flags"), [("Tavolata", "--lan --open"), ("Tavolata-online", "--lan --open --share")])
def test_a_double_click_serves_the_home_network(folder, tmp_path, name, flags):
    install_python(tmp_path)
    with Window(folder / f"{name}.command", env={"PATH": str(tmp_path), "STATUS": "0"}, cwd="/") as window:
        assert (window.exit_status(), window.text) == (0, f"started with {flags}\n")


def test_a_failure_stays_on_screen(folder, tmp_path):
    install_python(tmp_path)
    with Window(folder / "Tavolata.command", env={"PATH": str(tmp_path), "STATUS": "1"}) as window:
        window.until("Press Return")
        window.press("\n")
        assert window.exit_status() == 1


def test_without_python_it_says_so_and_opens_the_download_page(folder, tmp_path):
    _, opened = stand_in_browser(tmp_path)
    with Window(folder / "Tavolata.command", env={"PATH": str(tmp_path)}) as window:
        window.until("(?s)serve Python 3.11.*needs Python 3.11.*Press Return")
        assert (opened(1), window.process.poll()) == (["https://www.python.org/downloads"], None)


@pytest.mark.parametrize("autocrlf", ["true", "false"])
def test_an_archive_keeps_the_line_ends_and_the_run_bit(autocrlf):
    command = ["git", "-c", f"core.autocrlf={autocrlf}", "archive", "--format=zip", "HEAD", "Tavolata*"]
    archive = zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=ROOT)))
    for name in ("Tavolata", "Tavolata-online"):
        windows = archive.read(f"{name}.cmd")
        assert (windows.isascii(), b"\n" in windows.replace(b"\r\n", b"")) == (True, False)
        assert b"\r" not in archive.read(f"{name}.command")
        assert archive.getinfo(f"{name}.command").external_attr >> 16 & 0o111 == 0o111
