"""One folder for each language, named by its code. Nothing else lists them (docs/referee.md)."""

from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Literal

from tavolata.referee.matching.language import LanguagePack

DEFAULT_LANGUAGE = "it"

_FOLDERS = {module.name for module in iter_modules(__path__) if module.ispkg}
LANGUAGES = (DEFAULT_LANGUAGE, *sorted(_FOLDERS - {DEFAULT_LANGUAGE}))

# msgspec checks messages against this type as it runs. A type checker cannot list folders.
if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]


class UnknownLanguageError(ValueError):
    """No language has this code."""

    def __init__(self, lang: str) -> None:
        super().__init__(f"There is no language {lang!r}: choose {' or '.join(LANGUAGES)}.")


@cache
def language_pack(lang: Language) -> LanguagePack:
    """The pack of the language with this code. Raises `UnknownLanguageError` if there is none."""
    if lang not in LANGUAGES:
        raise UnknownLanguageError(lang)
    pack: LanguagePack = import_module(f"{__name__}.{lang}").PACK
    return pack


def lists_folder(lang: Language) -> Path:
    """Where the language keeps its lists of the red deck."""
    return Path(__file__).parent / language_pack(lang).code / "lists"
