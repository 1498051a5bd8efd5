"""Italian articles and linking words."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import re
from collections.abc import Sequence

_ARTICLES = (
    r"(?:il|lo|la|gli|le|una|l)\s",
    r"(?:l|un|gl)\s?'",
    # `Un due tre stella` counts, and `I love you` is English.
    r"uno?\s(?!due\b)",
    r"i\s(?!(?:am|love|want|will)\b)",
    # `A` is a preposition in `A qualcuno piace caldo`, and an article before a word that ends as English ones do.
    r"a\s(?=[a-z]{2,}[b-df-hj-np-tv-z]\b)",
    # In foreign titles.
    r"(?:an|the|les|el|los|las|der|das)\s",
)
LEADING = re.compile("|".join(_ARTICLES))
BEFORE_VERB = LEADING
JOINED: Sequence[re.Pattern[str]] = (
    re.compile("(?:il|lo|la|le|una|uno)(?=[^aeiou])"),
    re.compile("l(?=[aeiou])"),
    re.compile("gli"),
    re.compile("un"),
)
LINKS = frozenset(
    "a ad ai agli al all alla alle allo col con d da dal dall dalla degli dei del dell della delle dello di e ed "
    "gli i il in l la le lo nel nell nella per su sul sull sulla un una uno".split()
)
