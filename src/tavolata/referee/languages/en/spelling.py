"""How English is written and miswritten."""

import re

from tavolata.referee.matching.language import parse_misspellings

AND = "and"
OR = "or"
ABBREVIATIONS: dict[str, tuple[str, ...]] = {
    "st": ("saint",),
    "mt": ("mount",),
    "dr": ("doctor",),
    "mr": ("mister",),
    "n": ("north", "northern", "new"),
    "s": ("south",),
    "w": ("west",),
    "e": ("east",),
}
MARKS_FINAL_STRESS = False
SILENT = re.compile(r"(?<=.)[aeiouy]+(?=.)|(?<=[^aeiu])e$|(?<=m)p(?=[st])")
ALIKE = str.maketrans("kzyj", "csig")
CONFUSED_STARTS: dict[str, str] = {}
# Model-written: so common that wordfreq takes them for words, or spelled by ear.
MISSPELLINGS = parse_misspellings(
    """
    ankle ankel | bicycle bycicle | brussels brussel | cantaloupe cantelope | caterpillar catapillar
    cauliflower colliflower | cheddar cheder | chihuahua chiwawa | dachshund daschund dashund | ecuador equador
    edinburgh edinborough | fluorine florine | fuchsia fuschia fushia | gazelle gazel | hammer hamer
    leopard leapord | lily lilly | mackerel makrel | orangutan orangatang | ostrich ostridge | parrot parrott
    pigeon pidgeon | piranha pirhana | plumber plummer | potato potatoe | raspberry rasberry | russell russel
    salmon samon | sandwich sandwitch | shepherd shepard sheperd | tambourine tamborine | tomato tomatoe
    tongue tounge | veterinarian vetinarian | vulture vulcher | woolly wooly
    embarrassed embarassed | gandhi ghandi | tonsillitis tonsilitis | ukrainian ukranian
    """
)
