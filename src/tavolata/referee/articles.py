"""Leading articles (CQ31)."""

import re

from tavolata.referee.verdicts import Language

_FOREIGN = r"(?:the|les|el|los|las|der|das)\s"
_ARTICLE = {
    "it": re.compile(
        r"(?:il|lo|la|gli|le|una|an|l)\s|(?:l|un|gl)\s?'|uno?\s(?!due\b)|i\s(?!(?:am|love|want|will)\b)"
        # `A` is a preposition in `A qualcuno piace caldo`, and an article before a word that ends as English ones do.
        rf"|a\s(?=[a-z]{{2,}}[b-df-hj-np-tv-z]\b)|{_FOREIGN}"
    ),
    "en": re.compile(rf"(?:a|an|il|la|le)\s|l'|{_FOREIGN}"),
}
_JOINED_ARTICLES = {
    "it": tuple(map(re.compile, ("(?:il|lo|la|le|una|uno)(?=[^aeiou])", "l(?=[aeiou])", "gli", "un"))),
    "en": (re.compile("the"),),
}
_INFINITIVE = re.compile(r"to\s")
_OPENING_MARKS = " \"'«“„(["


def after_article(folded: str, lang: Language, *, verb: bool = False) -> str | None:
    """What follows the leading article, or the `to` of an English verb; None if there is no such word."""
    folded = folded.lstrip(_OPENING_MARKS)
    match = (_INFINITIVE if verb and lang == "en" else _ARTICLE[lang]).match(folded)
    rest = folded[match.end() :].strip() if match else ""
    return rest if any(map(str.isalnum, rest)) else None


def after_joined_article(key: str, lang: Language) -> list[str]:
    """What may follow an article typed with no space or apostrophe, as in `lelefante`."""
    matches = (article.match(key) for article in _JOINED_ARTICLES[lang])
    return [key[match.end() :] for match in matches if match and len(key) - match.end() >= 3]
