"""A Windows to test on: Wine, a Python for Windows, and the wheels that pip would download there."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]

# Extensions written in Rust need this function, which Wine 8 lacks.
_PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, cache, scratch, version):
        """Downloads are kept in `cache`. The Windows itself is made anew in `scratch`."""
        self._version, self.prefix = version, scratch / "wine"
        self.python, self._wheels = cache / f"python-{version}", cache / f"wheels-{version}"
        self.without_python = {
            "PATH": os.environ["PATH"],
            "HOME": str(scratch),
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }
        self.environment = {
            **self.without_python,
            "WINEPATH": ";".join(map(windows_path, (self.python, self.python / "Library/bin"))),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": "file:///" + windows_path(self._wheels).replace("\\", "/").replace(" ", "%20"),
        }

    def set_up(self, browser):
        self._fetch_python()
        self._fetch_wheels()
        self._run("wine", "winecfg", "-v", "win10")
        self._run("wine", "reg", "add", r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", browser, "/f")
        library = self.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        compiler = ("x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-o", library, "-ladvapi32")
        subprocess.run(compiler, input=_PROCESS_PRNG, text=True, check=True)

    def shut_down(self):
        """Ends the programs of this Windows alone."""
        subprocess.run(["wineserver", "--kill"], env=self.environment)
        subprocess.run(["wineserver", "--wait"], env=self.environment)

    def _run(self, *command):
        subprocess.run(command, env=self.environment, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def _fetch_python(self):
        if not (self.python / "python.exe").exists():
            create = ("micromamba", "create", "-qy", "--platform", "win-64", "-p", self.python, "-c", "conda-forge")
            subprocess.run([*create, f"python={self._version}"], check=True)
        # Wine cannot run it, and Python does without it.
        (self.python / "DLLs/_wmi.pyd").unlink(missing_ok=True)
        # Wine 8 lacks CopyFile2 too, which Python uses from 3.12 on if it has it.
        library = self.python / "Lib/shutil.py"
        library.write_bytes(library.read_bytes().replace(b'hasattr(_winapi, "CopyFile2")', b"False"))

    def _fetch_wheels(self):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())
        listed = map(Requirement, project["project"]["dependencies"])
        wanted = [str(each) for each in listed if not each.marker or each.marker.evaluate({"sys_platform": "win32"})]
        # pip reads markers as on this system, so it misses colorama. An editable install asks for editables.
        wanted += [*project["build-system"]["requires"], "colorama", "editables"]
        target = ("--platform", "win_amd64", "--python-version", self._version, "--only-binary", ":all:")
        download = (sys.executable, "-m", "pip", "download", "-qq", "-c", ROOT / "constraints.txt", "-d", self._wheels)
        subprocess.run([*download, *target, *wanted], check=True)


def copy_checkout(folder):
    """The files that git knows or would add, as a download holds them."""
    listing = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], cwd=ROOT, text=True)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
