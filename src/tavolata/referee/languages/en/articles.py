"""English articles and linking words."""

import re
from collections.abc import Sequence

_ARTICLES = (
    r"(?:a|an|the)\s",
    # In foreign titles.
    r"(?:il|la|le|les|el|los|las|der|das)\s",
    r"l'",
)
LEADING = re.compile("|".join(_ARTICLES))
BEFORE_VERB = re.compile(r"to\s")
JOINED: Sequence[re.Pattern[str]] = (re.compile("the"),)
LINKS = frozenset({"a", "an", "and", "n", "of", "the"})
