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

from tavolata.referee.matching.folding import fold
from tavolata.referee.matching.once import once

# wordfreq also counts common misspellings. From this frequency up, a spelling is taken to be a word of its own.
SURELY_A_WORD = 2.3
# An item is a word's hash with its low ten bits replaced by its band: how many centibels under 1 its frequency is.
_BAND_BITS = 0x3FF
_BUCKETS = 251


def zipf(key: str, code: str) -> float:
    """The Zipf frequency of the commonest word that folds to `key`, or 0 if there is none."""
    hashed = hash(key) & ~_BAND_BITS
    bucket = _buckets(code)[hashed % _BUCKETS]
    place = bisect_left(bucket, hashed)
    if place == len(bucket) or bucket[place] & ~_BAND_BITS != hashed:
        return 0.0
    return (900 - (bucket[place] & _BAND_BITS)) / 100


def is_stressed_last(key: str, code: str) -> bool:
    """Whether the word is most often written with a final accent, as `citta` is."""
    return zipf(key + "'", code) >= zipf(key, code) > 0


@once
def _buckets(code: str) -> "list[array[int]]":
    # Many short arrays, because sorting one long one would stall other threads and triple the memory for a moment.
    buckets = [array("q") for _ in range(_BUCKETS)]
    for band, words in enumerate(_bands(code)):
        for word in words:
            for spelling in _keys(word):
                hashed = hash(spelling) & ~_BAND_BITS
                buckets[hashed % _BUCKETS].append(hashed | band)
    return [array("q", sorted(bucket)) for bucket in buckets]


def _keys(word: str) -> tuple[str, ...]:
    """The folded word and, if it ends in an accent, the same with an apostrophe to show it."""
    if word.isascii():
        return (word,)
    key = fold(word)
    return (key, key + "'") if word[-1] in "àèéìòù" else (key,)


def _bands(code: str) -> Iterator[list[str]]:
    """Reads wordfreq's cBpack format: a header, then one list of words for each centibel."""
    package = find_spec("wordfreq")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("The referee needs the wordfreq package: pip install wordfreq")
    packed = (Path(package.origin).parent / "data" / f"large_{code}.msgpack.gz").read_bytes()
    for band in msgspec.msgpack.decode(gzip.decompress(packed), type=list[msgspec.Raw])[1:]:
        yield msgspec.msgpack.decode(band, type=list[str])
