"""How Italian is written and miswritten."""

import re

from tavolata.referee.matching.language import parse_misspellings

AND = "e"
OR = "o"
ABBREVIATIONS: dict[str, tuple[str, ...]] = {
    "s": ("san", "santa", "sant"),
    "mr": ("mister",),
    "dr": ("dottor",),
    "st": ("saint",),
    "rep": ("repubblica",),
}
MARKS_FINAL_STRESS = True
SILENT = re.compile(r"(?<=[cgn])i(?=e)|[cqk]+(?=u)|g(?=li)")
ALIKE = str.maketrans("kjywz", "ciivs")
# `quore` for `cuore`, and `cuaglia` for `quaglia`.
CONFUSED_STARTS = {"qu": "cu", "cu": "qu"}
# Model-written: so common that wordfreq takes them for words, or spelled by ear.
MISSPELLINGS = parse_misspellings(
    """
    aereo areo | beige beig beje | brioche briosce | bruxelles bruxell | dobermann doberman | fucsia fuchsia fuxia
    chihuahua chiuaua chiwawa ciuaua ciwawa | hockey hokey | husky haski huski | kiwi kiwy | macchina machina
    melanzane melenzane | qatar quatar | rottweiler rotwailer | rugby rugbi | russell russel | scooter scuter
    tallinn tallin | wurstel wustel | zimbabwe zimbawe
    """
)
