"""Misspellings that the typo rule cannot catch: so common that wordfreq takes them for words, or spelled by ear.

They are model-written. Each keeps its word's initial, and none is itself a word that another list might want.
"""

from tavolata.referee.readings import Reading
from tavolata.referee.verdicts import Language

_WRITTEN: dict[Language, str] = {
    "it": """
        aereo areo | beige beig beje | brioche briosce | bruxelles bruxell | dobermann doberman | fucsia fuchsia fuxia
        chihuahua chiuaua chiwawa ciuaua ciwawa | hockey hokey | husky haski huski | kiwi kiwy | macchina machina
        melanzane melenzane | qatar quatar | rottweiler rotwailer | rugby rugbi | russell russel | scooter scuter
        tallinn tallin | wurstel wustel | zimbabwe zimbawe
    """,
    "en": """
        ankle ankel | bicycle bycicle | brussels brussel | cantaloupe cantelope | caterpillar catapillar
        cauliflower colliflower | cheddar cheder | chihuahua chiwawa | dachshund daschund dashund | ecuador equador
        edinburgh edinborough | fluorine florine | fuchsia fuschia fushia | gazelle gazel | hammer hamer
        leopard leapord | lily lilly | mackerel makrel | orangutan orangatang | ostrich ostridge | parrot parrott
        pigeon pidgeon | piranha pirhana | plumber plummer | potato potatoe | raspberry rasberry | russell russel
        salmon samon | sandwich sandwitch | shepherd shepard sheperd | tambourine tamborine | tomato tomatoe
        tongue tounge | veterinarian vetinarian | vulture vulcher | woolly wooly
    """,
}
_MEANT = {
    lang: {
        wrong: right
        for group in text.strip().replace("\n", "|").split("|")
        for right, *wrongs in [group.split()]
        for wrong in wrongs
    }
    for lang, text in _WRITTEN.items()
}


def respelt(reading: Reading, lang: Language) -> Reading:
    return tuple(_MEANT[lang].get(word, word) for word in reading)
