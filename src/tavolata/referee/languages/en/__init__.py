"""English."""

from tavolata.referee.languages.en import articles, cards, inflection, listfiles, numerals, qualifiers, spelling
from tavolata.referee.matching.language import LanguagePack

PACK = LanguagePack(
    code="en",
    articles=articles,
    cards=cards,
    inflection=inflection,
    listfiles=listfiles,
    numerals=numerals,
    qualifiers=qualifiers,
    spelling=spelling,
)
