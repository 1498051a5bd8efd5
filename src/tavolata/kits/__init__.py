"""The games on offer, each behind one interface. Tables, stores and servers reach a game only through here."""

from tavolata.kits import cracklist, gnammotti
from tavolata.kits.contract import GameContext, GameKit, Resources
from tavolata.referee import DEFAULT_LANGUAGE

KITS: dict[str, GameKit] = {kit.rules.name: kit for kit in (cracklist.KIT, gnammotti.KIT)}

DEFAULT_GAME = next(iter(KITS))

__all__ = ["DEFAULT_GAME", "DEFAULT_LANGUAGE", "KITS", "GameContext", "GameKit", "Resources"]
