"""Leading articles. One gives a letter only if it belongs to a name, or the cards that start them would be wild."""

from tavolata.referee.matching.language import LanguagePack

_OPENING_MARKS = " \"'«“„(["
_SHORTEST_AFTER_JOINED = 3


def after_article(folded: str, lang: LanguagePack, *, verb: bool = False) -> str | None:
    """What follows the leading article, or the `to` of `to swim`; None if there is no such word."""
    folded = folded.lstrip(_OPENING_MARKS)
    article = lang.articles.BEFORE_VERB if verb else lang.articles.LEADING
    match = article.match(folded)
    if match is None:
        return None
    rest = folded[match.end() :].strip()
    return rest if any(map(str.isalnum, rest)) else None


def after_joined_article(key: str, lang: LanguagePack) -> list[str]:
    """What may follow an article typed with no space or apostrophe, as in `lelefante`."""
    matches = [article.match(key) for article in lang.articles.JOINED]
    rests = [key[match.end() :] for match in matches if match]
    return [rest for rest in rests if len(rest) >= _SHORTEST_AFTER_JOINED]
