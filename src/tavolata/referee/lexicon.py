"""How common a word is, from the wordfreq package's data.

wordfreq's own lookup holds some 50 MB a language and tells accents apart. This table holds 3 MB and does not.
"""

import gzip
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import msgspec

from tavolata.referee.folding import fold
from tavolata.referee.once import once
from tavolata.referee.verdicts import Language

# wordfreq also counts common misspellings. From this frequency up, a spelling is taken to be a word of its own.
SURELY_A_WORD = 2.3
# An item is a word's hash with its low ten bits replaced by its band: how many centibels under 1 its frequency is.
_BAND_BITS = 0x3FF
_SHELVES = 251


def zipf(key: str, lang: Language) -> float:
    """The Zipf frequency of the commonest word that folds to `key`, or 0 if there is none."""
    code = hash(key) & ~_BAND_BITS
    shelf = _shelves(lang)[code % _SHELVES]
    place = bisect_left(shelf, code)
    if place == len(shelf) or shelf[place] & ~_BAND_BITS != code:
        return 0.0
    return (900 - (shelf[place] & _BAND_BITS)) / 100


def is_stressed_last(key: str, lang: Language) -> bool:
    """Whether the word is most often written with a final accent, as `citta` is."""
    return zipf(key + "'", lang) >= zipf(key, lang) > 0


@once
def _shelves(lang: Language) -> "list[array[int]]":
    # Many short arrays, because sorting one long one would stall other threads and triple the memory for a moment.
    shelves = [array("q") for _ in range(_SHELVES)]
    for band, words in enumerate(_bands(lang)):
        for word in words:
            key = word if word.isascii() else fold(word)
            for spelling in (key, key + "'") if word[-1] in "àèéìòù" else (key,):
                code = hash(spelling) & ~_BAND_BITS
                shelves[code % _SHELVES].append(code | band)
    return [array("q", sorted(shelf)) for shelf in shelves]


def _bands(lang: Language) -> Iterator[list[str]]:
    """Reads wordfreq's cBpack format: a header, then one list of words for each centibel."""
    package = find_spec("wordfreq")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("The referee needs the wordfreq package: pip install wordfreq")
    packed = (Path(package.origin).parent / "data" / f"large_{lang}.msgpack.gz").read_bytes()
    for band in msgspec.msgpack.decode(gzip.decompress(packed), type=list[msgspec.Raw])[1:]:
        yield msgspec.msgpack.decode(band, type=list[str])
