"""What `serve --share` tells a host about their public link."""

import sys
from typing import TYPE_CHECKING

from tavolata.cli.terminal import tell

if TYPE_CHECKING:
    from tavolata.server.tunnel import Sharing

_INSTALL = {"win32": "winget install --id Cloudflare.cloudflared", "darwin": "brew install cloudflared"}
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"


def tell_sharing(state: "Sharing", url: str | None) -> None:
    match state:
        case "starting":
            tell(en="Getting the link for friends far away...", it="Preparo il link per gli amici lontani...")
        case "on":
            tell(en=f"Friends far away can join at {url}", it=f"Per gli amici lontani: {url}")
            tell(
                en="The game passes through Cloudflare. The link changes at each start, and may stop working.",
                it="La partita passa da Cloudflare. Il link cambia a ogni avvio e può smettere di funzionare.",
            )
        case "offline":
            tell(
                en="The link for friends far away is down. Check the internet connection: it keeps trying.",
                it="Il link per gli amici lontani non risponde. Controlla la connessione a internet: intanto riprovo.",
            )
        case "missing":
            how = _INSTALL.get(sys.platform, _DOWNLOADS)
            tell(
                en=f"Friends far away need cloudflared on this computer. Install it, then start again:\n  {how}",
                it=f"Per gli amici lontani serve cloudflared su questo computer. Installalo, poi riavvia:\n  {how}",
            )
        case "stopped":
            tell(
                en="cloudflared has stopped. Check the internet connection, and start Tavolata again for a new link.",
                it="cloudflared si è fermato. Controlla la connessione a internet e riavvia per avere un nuovo link.",
            )
    if state in ("offline", "missing", "stopped"):
        tell(en="The home network plays on.", it="Sulla rete di casa si continua a giocare.")
