"""A program in a terminal window, as a host sees it."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time
from contextlib import suppress

_ESCAPES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|\x1b\][^\a]*\a")
_FORWARD = re.compile(r"\x1b\[(\d*)C")


class Window:
    def __init__(self, *command, **popen):
        self._terminal, inside = os.openpty()
        fcntl.ioctl(inside, termios.TIOCSWINSZ, struct.pack("4H", 200, 200, 0, 0))
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=inside,
            stdout=inside,
            stderr=inside,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            **popen,
        )
        os.close(inside)
        self.written = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self._terminal)

    @property
    def text(self):
        spaced = _FORWARD.sub(lambda move: " " * int(move[1] or 1), self.written.decode(errors="replace"))
        return _ESCAPES.sub("", spaced).replace("\r", "")

    def until(self, pattern, seconds=60):
        deadline = time.monotonic() + seconds
        while not (found := re.search(pattern, self.text)):
            is_alive = self._read() or self.process.poll() is None
            assert is_alive, f"It ended without {pattern!r}:\n{self.text}"
            assert time.monotonic() < deadline, f"No {pattern!r} in:\n{self.text}"
        return found

    def press(self, keys):
        os.write(self._terminal, keys.encode())

    def exit_status(self, seconds=60):
        deadline = time.monotonic() + seconds
        while self._read() or self.process.poll() is None:
            assert time.monotonic() < deadline, f"It is still running:\n{self.text}"
        return self.process.returncode

    def _read(self):
        with suppress(OSError):  # Linux's way of saying that the other end has closed.
            if select.select([self._terminal], [], [], 0.1)[0]:
                self.written += (data := os.read(self._terminal, 65536))
                return bool(data)
        return False


def stand_in_browser(folder):
    """A program that notes each address it is asked to open, and a function that waits for so many."""
    program, notes = folder / "open", folder / "opened.txt"
    notes.write_text("")
    program.write_text(f"#!/bin/sh\necho \"$1\" >> '{notes}'\n")
    program.chmod(0o755)

    def opened(count):
        deadline = time.monotonic() + 30
        while len(notes.read_text().split()) < count and time.monotonic() < deadline:
            time.sleep(0.05)
        return [address.rstrip("/") for address in notes.read_text().split()]

    return program, opened
