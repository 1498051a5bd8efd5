"""The programs that tests and benchmarks need besides Python. Where there is apt, missing ones are installed."""

import glob
import os
import shutil
import subprocess
import sys

from _environment import say

# For each: where it may be, and its Debian packages.
_KNOWN = {
    "chromium": (["chromium", "chromium-browser", "google-chrome"], ["chromium", "fonts-noto-color-emoji"]),
    "mingw": (["x86_64-w64-mingw32-gcc"], ["gcc-mingw-w64-x86-64-win32"]),
    "nginx": (["nginx", "/usr/sbin/nginx"], ["nginx-light"]),
    "npm": (["npm"], ["npm"]),
    "openssl": (["openssl"], ["openssl"]),
    "postgres": (
        ["initdb", "/usr/lib/postgresql/*/bin/initdb", "/opt/homebrew/opt/postgresql*/bin/initdb"],
        ["postgresql"],
    ),
    "WebKitWebDriver": (["WebKitWebDriver"], ["webkit2gtk-driver", "fonts-noto-color-emoji"]),
    "wine": (["wine"], ["wine", "wine64"]),
    "xvfb-run": (["xvfb-run"], ["xvfb", "xauth"]),
}


def require(*names):
    missing = [name for name in names if not any(shutil.which(place) or glob.glob(place) for place in _KNOWN[name][0])]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install {', '.join(missing)} with your package manager, and run this again.")
    say(f"Installing {', '.join(missing)} with apt.")
    apt = [*["sudo"] * (os.geteuid() != 0), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    packages = [package for name in missing for package in _KNOWN[name][1]]
    subprocess.run([*apt, "update"], stdout=sys.stderr)
    if subprocess.run(
        [*apt, "install", "-y", "--no-install-recommends", *packages], stdout=subprocess.DEVNULL
    ).returncode:
        sys.exit(f"apt could not install {' '.join(packages)}.")
