"""The games on offer. This is the one place that names them."""

from tavolata.kits import cracklist, gnammotti
from tavolata.kits.contract import Kit, Party
from tavolata.kits.shelf import Shelf

KITS: dict[str, Kit] = {kit.rules.name: kit for kit in (cracklist.KIT, gnammotti.KIT)}

__all__ = ["KITS", "Kit", "Party", "Shelf"]
