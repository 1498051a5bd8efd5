"""What `serve` tells a host: short lines in their language, and a QR code."""

import locale
import os
import sys

import typer

_QUIET_ZONE = 4
# A theme can change the first sixteen colours, but not these.
_DARK, _LIGHT = "color(16)", "color(231)"


def in_host_language(*, en: str, it: str) -> str:
    """Output that is not a terminal may be read by a program, so it is always English."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of them, and calls its locale "Italian_Italy".
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return it if sys.stdout.isatty() and name.lower().startswith("it") else en


def tell(*, en: str, it: str) -> None:
    typer.echo(in_host_language(en=en, it=it))


def print_qr(url: str) -> None:
    """Black on white whatever the terminal's theme, since some readers fail on an inverted code."""
    import segno
    from rich.console import Console
    from rich.text import Text

    code, console = segno.make_qr(url), Console()
    if console.options.ascii_only:
        code.terminal(sys.stdout, border=_QUIET_ZONE)
        return
    if console.no_color or not console.color_system:
        code.terminal(sys.stdout, compact=True, border=_QUIET_ZONE)
        return
    rows = [[_DARK if is_dark else _LIGHT for is_dark in row] for row in code.matrix_iter(border=_QUIET_ZONE)]
    # A line of text holds two rows, and their number is odd.
    rows.append(rows[-1])
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        line = Text()
        for top, bottom in zip(upper, lower, strict=True):
            line.append(" " if top == bottom else "▄", f"{bottom} on {top}")
        console.print(line, soft_wrap=True)
