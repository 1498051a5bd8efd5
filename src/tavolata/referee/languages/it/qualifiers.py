"""Italian qualifiers that leave a thing what it is: a `cane da caccia` is a dog, and a `piede di porco` no foot."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

from collections.abc import Callable, Iterator

from tavolata.referee.languages.it.inflection import forms
from tavolata.referee.matching.frequency import SURELY_A_WORD, zipf
from tavolata.referee.matching.language import Reading

FOLLOW_THE_NOUN = True
# A `pastore tedesco` has no job.
SET_PHRASES = """
    pastore tedesco, pastore australiano, pastore svizzero, capo verde, uomo nero, zanna bianca, mulino bianco,
    braccio di ferro, lanterna verde, linea verde, panna cotta, zuppa inglese, chiave inglese, ferro da stiro,
    ferro da calza, riccio di mare, pulcinella di mare, stella di mare, frutto di mare, macchina da cucire,
    macchina da scrivere, macchina da presa, tavola da surf, buco nero
"""
# People and films come from everywhere, so some of these are foreign.
EPITHETS = {"jr", "junior", "sr", "senior", "magno", "grande", "great"}
SEQUEL_WORDS = {"part", "parte", "capitolo", "chapter", "vol", "vol.", "volume"}

_LONGEST_QUALIFIER = 4
_ADJECTIVES = frozenset(
    form
    for word in """
    bianco nero rosso giallo verde blu azzurro grigio marrone bruno viola rosa arancione dorato chiaro scuro
    grande piccolo gigante nano lungo corto alto basso comune selvatico domestico reale maschio femmina
    africano americano asiatico australiano europeo artico tropicale italiano francese inglese tedesco spagnolo
    svizzero greco russo cinese giapponese indiano messicano siberiano sardo siciliano toscano romano napoletano
    fresco secco crudo cotto fritto lesso bollito arrosto grigliato affumicato ripieno stagionato integrale piccante
    dolce amaro salato rampicante elettrico acustico classico sportivo femminile maschile destro sinistro
    """.split()
    for form in forms(word, gendered=True)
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


def cuts(said: Reading, is_listed: Callable[[Reading], object]) -> Iterator[tuple[Reading, Reading | None]]:
    for length in range(1, min(len(said), _LONGEST_QUALIFIER + 1)):
        cut = len(said) - length
        noun, tail = said[:cut], said[cut:]
        yield said[: cut + 1], noun if _qualifies(tail, is_listed) else None


def _qualifies(tail: Reading, is_listed: Callable[[Reading], object]) -> bool:
    link, *rest = tail
    if link in _PURPOSE:
        return bool(rest) and all(zipf(word, "it") >= SURELY_A_WORD for word in rest)
    if link in ("di", "d") and rest:
        return "".join(rest) in _AFTER_DI or bool(is_listed(rest))
    return len(tail) < 3 and _ADJECTIVES.issuperset(tail)
