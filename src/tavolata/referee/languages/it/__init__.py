"""Italian."""

from tavolata.referee.languages.it import articles, cards, inflection, listfiles, numerals, qualifiers, spelling
from tavolata.referee.matching.language import LanguagePack

PACK = LanguagePack(
    code="it",
    articles=articles,
    cards=cards,
    inflection=inflection,
    listfiles=listfiles,
    numerals=numerals,
    qualifiers=qualifiers,
    spelling=spelling,
)
