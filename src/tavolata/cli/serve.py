"""`tavolata serve`."""

import sys
import threading
import webbrowser
from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from platformdirs import user_log_path

from tavolata.cli.output import fail
from tavolata.cli.share import tell_sharing
from tavolata.cli.terminal import print_qr, tell
from tavolata.settings import Settings, default_database

_HOSTING, _LIMITS = "Hosting", "Limits"
_SPARE_PORTS = 200
"""Hyper-V reserves ports by the hundred."""


class _LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


class _LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def _setting(flag: str, text: str, panel: str | None = None, **more: Any) -> Any:
    variable = "TAVOLATA_" + flag.upper().replace("-", "_")
    return typer.Option(f"--{flag}", envvar=variable, help=text, rich_help_panel=panel, **more)


Database = Annotated[
    str | None,
    _setting(
        "db", "An SQLite file or a postgresql:// URL. By default, a file in your data folder.", metavar="PATH_OR_URL"
    ),
]


def serve(
    host: Annotated[str | None, _setting("host", "The address to listen on. By default, this machine only.")] = None,
    port: Annotated[
        int | None, _setting("port", "By default 8000, or the next free one. 0 takes any.", min=0, max=65535)
    ] = None,
    db: Database = None,
    lan: Annotated[bool, _setting("lan", "Let phones on the home network in, and print a QR code.")] = False,
    share: Annotated[bool, _setting("share", "As --lan, with a public link through Cloudflare's cloudflared.")] = False,
    opens_browser: Annotated[
        bool, _setting("open", "Open the browser. If Tavolata is running already, open that one.")
    ] = False,
    bot_pace: Annotated[
        float, _setting("bot-pace", "Multiplies the bots' pauses: 0 is instant.", min=0, max=2)
    ] = Settings.bot_pace,
    public_url: Annotated[
        str | None, _setting("public-url", "The address that players use, for links and QR codes.", _HOSTING)
    ] = None,
    trusted_proxies: Annotated[
        str, _setting("trusted-proxies", "Addresses or networks, with commas, whose forwarded headers count.", _HOSTING)
    ] = "",
    keep_days: Annotated[
        float, _setting("keep-days", "Delete a table this long after its last move. 0 never does.", _HOSTING, min=0)
    ] = Settings.keep_days,
    idle_seconds: Annotated[
        float, _setting("idle-seconds", "A table with nobody connected leaves memory after this.", _HOSTING, min=0)
    ] = Settings.idle_seconds,
    lease_seconds: Annotated[
        float,
        _setting("lease-seconds", "On PostgreSQL, a node this long silent loses its tables.", _HOSTING, min=1, max=600),
    ] = Settings.lease_seconds,
    node_url: Annotated[
        str | None,
        _setting("node-url", "Where other nodes reach this one. By default, its host and port.", _HOSTING),
    ] = None,
    metrics: Annotated[bool, _setting("metrics", "Serve Prometheus metrics at /metrics.", _HOSTING)] = False,
    log_format: Annotated[
        _LogFormat | None, _setting("log-format", "By default, text on a terminal and JSON elsewhere.", _HOSTING)
    ] = None,
    log_level: Annotated[
        _LogLevel | None, _setting("log-level", "The least that is logged. By default, info.", _HOSTING)
    ] = None,
    max_tables: Annotated[int, _setting("max-tables", "Tables in use at once.", _LIMITS, min=1)] = Settings.max_tables,
    max_database_mib: Annotated[
        int,
        _setting("max-database-mib", "Past it, new tables and games are refused.", _LIMITS, min=1, max=2**40),
    ] = Settings.max_database_mib,
    max_sockets: Annotated[int, _setting("max-sockets", "Open sockets.", _LIMITS, min=1)] = Settings.max_sockets,
    sockets_per_address: Annotated[
        int, _setting("sockets-per-address", "Open sockets from one address.", _LIMITS, min=1)
    ] = Settings.sockets_per_address,
    tables_per_hour: Annotated[
        int, _setting("tables-per-hour", "New tables from one address.", _LIMITS, min=1)
    ] = Settings.tables_per_hour,
    wrong_codes_per_minute: Annotated[
        int, _setting("wrong-codes-per-minute", "Wrong room codes from one address.", _LIMITS, min=1)
    ] = Settings.wrong_codes_per_minute,
    messages_per_second: Annotated[
        int, _setting("messages-per-second", "Messages on one socket.", _LIMITS, min=1)
    ] = Settings.messages_per_second,
) -> None:
    """Open the table: serve the games to browsers."""
    from tavolata.cli.already_running import open_if_running
    from tavolata.server import running
    from tavolata.store import StoreError

    if share and public_url:
        fail("--share makes a public address of its own, so leave out --public-url.", 2)
    settings = Settings(
        db=db or default_database(),
        host=host or ("0.0.0.0" if lan or share else Settings.host),
        port=Settings.port if port is None else port,
        public_url=_checked_url(public_url, "--public-url", "https://games.example.org") if public_url else None,
        share=share,
        trusted_proxies=_checked_networks(trusted_proxies),
        metrics=metrics,
        keep_days=keep_days,
        idle_seconds=idle_seconds,
        lease_seconds=lease_seconds,
        node_url=_checked_url(node_url, "--node-url", "http://10.0.0.11:8000") if node_url else None,
        bot_pace=bot_pace,
        max_tables=max_tables,
        max_database_mib=max_database_mib,
        max_sockets=max_sockets,
        sockets_per_address=sockets_per_address,
        tables_per_hour=tables_per_hour,
        wrong_codes_per_minute=wrong_codes_per_minute,
        messages_per_second=messages_per_second,
    )
    if opens_browser and open_if_running(settings):
        return
    log_file = _start_logging(log_level, log_format)
    # A proxy or a public address leads to one port, so the server must not move from under it.
    is_port_fixed = port is not None or settings.public_url or settings.trusted_proxies
    on_ready = partial(_on_ready, settings, log_file, is_lan=lan, opens_browser=opens_browser)
    try:
        running.serve(settings, on_ready, tell_sharing, spare_ports=0 if is_port_fixed else _SPARE_PORTS)
    except (running.ListenError, StoreError) as error:
        # Of two that start at the same moment, one loses.
        if not (opens_browser and open_if_running(settings)):
            fail(str(error))


def _start_logging(level: _LogLevel | None, style: _LogFormat | None) -> Path | None:
    """A host at a terminal gets the log in a file, which is returned, unless they ask about it with a flag."""
    from tavolata.server.logs import start_logging

    if sys.stderr.isatty() and not (level or style):
        with suppress(OSError):
            file = user_log_path("tavolata", appauthor=False, ensure_exists=True) / "tavolata.log"
            start_logging(_LogLevel.INFO, as_json=False, file=file)
            return file
    start_logging(level or _LogLevel.INFO, as_json=style == _LogFormat.JSON if style else not sys.stderr.isatty())
    return None


def _checked_url(url: str, flag: str, example: str) -> str:
    import re

    found = re.fullmatch(r"(https?)://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", url.strip().lower(), re.ASCII)
    if not found or int((found[3] or ":0")[1:]) > 65535:
        fail(f"{flag} takes an address with no path, such as {example}, not {url!r}.", 2)
    # As a browser spells an origin: without the scheme's own port.
    return found[0].rstrip("/").removesuffix(":443" if found[1] == "https" else ":80")


def _checked_networks(text: str) -> tuple[str, ...]:
    from ipaddress import ip_network

    try:
        return tuple(str(ip_network(item, strict=False)) for item in text.replace(",", " ").split())
    except ValueError as error:
        fail(f"--trusted-proxies: {error}.", 2)


def _on_ready(settings: Settings, log_file: Path | None, port: int, *, is_lan: bool, opens_browser: bool) -> None:
    from tavolata.cli.already_running import leave_note
    from tavolata.server.addresses import is_everywhere, url_of

    here = url_of("127.0.0.1" if is_everywhere(settings.host) else settings.host, port)
    leave_note(settings, here)
    if log_file:
        tell(en=f"Log: {log_file}\n", it=f"Registro: {log_file}\n")
    _announce(settings, here, port, is_lan=is_lan)
    if opens_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def _announce(settings: Settings, here: str, port: int, *, is_lan: bool) -> None:
    from tavolata.server.addresses import for_phones, is_everywhere

    there, is_reachable = for_phones(here, settings.host, port, settings.public_url)
    tell(en=f"Tavolata is ready at {here}", it=f"Tavolata è pronta: {here}")
    if is_reachable and (is_lan or there != here):
        tell(en=f"Phones can join at {there}", it=f"Dai telefoni: {there}")
        if is_lan:
            print_qr(there)
    elif is_everywhere(settings.host):
        tell(
            en="This machine is on no network, so phones cannot join. Connect it to the Wi-Fi.",
            it="Questo computer non è in rete, quindi i telefoni non possono entrare. Collegalo al Wi-Fi.",
        )
    elif not is_reachable:
        cure = "leave out --host, which overrides --lan" if is_lan else "start it with --lan"
        rimedio = "togli --host, che prevale su --lan" if is_lan else "avviala con --lan"
        tell(
            en=f"Only this machine can reach it. To let phones on your Wi-Fi join, {cure}.",
            it=f"Si apre solo da questo computer. Per far entrare i telefoni sul tuo Wi-Fi, {rimedio}.",
        )
    tell(
        en="Keep this window open while you play. Press Ctrl+C to stop.",
        it="Lascia aperta questa finestra mentre giocate. Per finire, chiudila o premi Ctrl+C.",
    )
