import json
from pathlib import Path

import msgspec
import pytest

import tavolata
from tavolata import referee
from tavolata.kits import KITS
from tavolata.kits.presets import presets
from tavolata.lab import Scenario


@pytest.mark.parametrize("lang", referee.LANGUAGES)
@pytest.mark.parametrize("game", ["cracklist", "gnammotti"])
def test_each_preset_is_distinct_named_on_the_page_and_dealt_at_every_size(game, lang):
    words = json.loads((Path(tavolata.__file__).parent / f"web/locales/{lang}.json").read_bytes())
    offered, rules = presets(game, lang), KITS[game].rules
    assert offered[0].options == KITS[game].options_type()
    assert len({msgspec.json.encode(preset.options) for preset in offered}) == len(offered)
    for preset in offered:
        assert words[f"preset.{preset.id}"] == preset.title
        assert words[f"preset.{game}.{preset.id}"]
        assert list(preset.minutes) == list(range(rules.min_seats, rules.max_seats + 1))
        for seats in preset.minutes:
            Scenario(game, seats, options=msgspec.to_builtins(preset.options), lang=lang)
    classic, quick, *_ = offered
    assert all(0 < quick.minutes[seats] <= classic.minutes[seats] for seats in classic.minutes)


@pytest.mark.parametrize("lang", referee.LANGUAGES)
def test_a_packs_preset_plays_its_lists_and_no_others(lang):
    deck = referee.catalogue(lang)
    for preset in presets("cracklist", lang)[2:]:
        played = [info for info in deck if info.id not in preset.options.left_out]
        assert played == [info for info in deck if preset.id in info.packs]
