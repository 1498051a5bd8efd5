"""Finds the plain answer inside a qualified one: `cane` in `cane da caccia`, `pepper` in `green pepper`.

Only qualifiers that leave a thing what it is count. `piede di porco` is no foot, and `hot dog` no dog.
"""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import re
from collections.abc import Callable, Iterator
from functools import cache

from tavolata.referee import italian
from tavolata.referee.inflection import Inflection
from tavolata.referee.lexicon import SURELY_A_WORD, zipf
from tavolata.referee.readings import Reading
from tavolata.referee.verdicts import Language

_ITALIAN_ADJECTIVES = frozenset(
    form
    for word in """
    bianco nero rosso giallo verde blu azzurro grigio marrone bruno viola rosa arancione dorato chiaro scuro
    grande piccolo gigante nano lungo corto alto basso comune selvatico domestico reale maschio femmina
    africano americano asiatico australiano europeo artico tropicale italiano francese inglese tedesco spagnolo
    svizzero greco russo cinese giapponese indiano messicano siberiano sardo siciliano toscano romano napoletano
    fresco secco crudo cotto fritto lesso bollito arrosto grigliato affumicato ripieno stagionato integrale piccante
    dolce amaro salato rampicante elettrico acustico classico sportivo femminile maschile destro sinistro
    """.split()
    for form in italian.forms(word, gendered=True)
)
_ENGLISH_ADJECTIVES = frozenset(
    """
    white black red yellow green blue grey gray brown purple pink orange golden light dark pale bright deep
    big small little giant dwarf baby long short common wild domestic male female spotted striped
    african american asian australian european arctic tropical british english irish scottish welsh french german
    italian spanish swiss greek russian chinese japanese indian mexican siberian
    fresh dried raw cooked fried boiled baked roast roasted grilled smoked steamed stuffed mashed frozen spicy sweet
    electric acoustic classical wooden leather cotton woollen left right upper lower
    """.split()
)
# These say what a thing is for, or how it is made or served.
_PURPOSE = frozenset("da al alla allo ai agli alle all con col".split())
# After `di` only these are safe: what a thing is made of, where it lives, and where or on what someone works.
_AFTER_DI = frozenset(
    """
    legno ferro vetro plastica lana cotone seta pelle jeans mare fiume montagna bosco campo
    banca scuola negozio fabbrica ufficio albergo autobus camion taxi aerei italiano inglese matematica storia musica
    """.split()
)
# Names of something else, though made like a qualified noun: a `pastore tedesco` has no job.
_SET_PHRASES: dict[Language, str] = {
    "it": """
    pastore tedesco, pastore australiano, pastore svizzero, capo verde, uomo nero, zanna bianca, mulino bianco,
    braccio di ferro, lanterna verde, linea verde, panna cotta, zuppa inglese, chiave inglese, ferro da stiro,
    ferro da calza, riccio di mare, pulcinella di mare, stella di mare, frutto di mare, macchina da cucire,
    macchina da scrivere, macchina da presa, tavola da surf, buco nero
    """,
    "en": """
    red admiral, white admiral, german shepherd, australian shepherd, swiss shepherd, yellow jacket, cotton wool,
    arctic monkeys, green day, green bay, green lantern, red bull, big dipper, big apple, swiss roll, sweet pea,
    sweet tooth, black hole, long jump, dark side, dark horse
    """,
}
_SEQUEL = re.compile(r"(.{3,}?)\s+(?:(?:parte?|capitolo|chapter|vol\.?|volume)\s+)?(?:[2-9]|ii|iii|iv)\W*")
_SUBTITLE = re.compile(r"\s*(?::|\s[-–—]\s|\s\()")


def plain_nouns(said: Reading, lang: Language, is_listed: Callable[[Reading], object]) -> Iterator[Reading]:
    """What `said` may be a kind of, the longest first."""
    for cut in range(1, min(len(said), 5)):
        uncut = said[: len(said) - cut + 1] if lang == "it" else said[cut - 1 :]
        if tuple(uncut) in _set_phrases(lang):
            return
        if lang == "it":
            if _qualifies(said[-cut:], is_listed):
                yield said[:-cut]
        elif cut < 3 and _ENGLISH_ADJECTIVES.issuperset(said[:cut]):
            yield said[cut:]


def main_title(text: str) -> str | None:
    """`Frozen` in `Frozen - Il regno di ghiaccio`."""
    title, *subtitle = _SUBTITLE.split(text, maxsplit=1)
    return title if subtitle and len(title) > 1 else None


def first_film(folded: str) -> str | None:
    """`shrek` in `shrek 2`."""
    match = _SEQUEL.fullmatch(folded)
    return match[1] if match else None


@cache
def _set_phrases(lang: Language) -> frozenset[tuple[str, ...]]:
    nouns = Inflection(lang, "things")
    return frozenset(tuple(form) for phrase in _SET_PHRASES[lang].split(",") for form in nouns.forms(phrase.split()))


def _qualifies(tail: Reading, is_listed: Callable[[Reading], object]) -> bool:
    link, *rest = tail
    if link in _PURPOSE:
        return bool(rest) and all(zipf(word, "it") >= SURELY_A_WORD for word in rest)
    if link in ("di", "d") and rest:
        return "".join(rest) in _AFTER_DI or bool(is_listed(rest))
    return len(tail) < 3 and _ITALIAN_ADJECTIVES.issuperset(tail)
