import re

import pytest

from tavolata import referee
from tavolata.referee.datafiles.parsing import DeckFileError, parse_header

# The code points that Unicode 13 and later gave to emoji, and the joiner that their new sequences need.
TOO_NEW = re.compile(
    "[\u200d\u26a7\U0001f6d6-\U0001f6df\U0001f6fb\U0001f6fc\U0001f7f0\U0001f90c\U0001f972\U0001f977-\U0001f979"
    "\U0001f9a3\U0001f9a4\U0001f9ab-\U0001f9ad\U0001f9cb\U0001f9cc\U0001fa74-\U0001fa77\U0001fa7b-\U0001fa7f"
    "\U0001fa83-\U0001fa8f\U0001fa96-\U0001faff]"
)


@pytest.mark.parametrize("lang", referee.LANGUAGES)
def test_every_list_has_an_emoji_that_an_old_tv_can_draw(lang):
    assert [info.id for info in referee.catalogue(lang) if not info.emoji or TOO_NEW.search(info.emoji)] == []


@pytest.mark.parametrize("lang", referee.LANGUAGES)
@pytest.mark.parametrize("pack", ["family", "children", "learners", "experts"])
def test_a_pack_lasts_an_evening_and_only_experts_get_hard_facts(lang, pack):
    lists = {info.id: info for info in referee.catalogue(lang) if pack in info.packs}
    assert len(lists) >= 40
    assert ("elements" in lists, "animals" in lists) == (pack == "experts", pack != "experts")
    if pack in ("children", "learners"):
        assert all(info.level != "hard" for info in lists.values())


def test_a_misspelt_pack_is_named():
    with pytest.raises(DeckFileError, match="kids"):
        parse_header(iter(["title: A", "kind: open", "words: things", "packs: family, kids", "---"]), "it/prova")
