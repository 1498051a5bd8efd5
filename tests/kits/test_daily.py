import os
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from functools import cache
from statistics import mean

import pytest

from tavolata import referee
from tavolata.games.cracklist.cards import PENALTIES
from tavolata.kits.daily import daily

each_language = pytest.mark.parametrize("language", referee.LANGUAGES)


@cache
def four_years(language):
    return [daily(language, date(2026, 1, 1) + timedelta(days)) for days in range(1461)]


def answers(language, day, letter):
    return [known.canonical for known in referee.load_list(language, day.list).well_known(letter)]


def can_be_shed(choices, said=()):
    if not choices:
        return True
    return any(can_be_shed(choices[1:], (*said, answer)) for answer in choices[0] if answer not in said)


@each_language
def test_no_list_comes_twice_in_any_120_days(language):
    lists = [day.list for day in four_years(language)]
    assert {len(set(lists[start : start + 120])) for start in range(len(lists) - 119)} == {120}


@each_language
def test_no_list_is_a_matter_of_opinion_or_of_celebrities(language):
    used = {day.list for day in four_years(language)}
    assert [info.id for info in referee.catalogue(language) if info.id in used and info.kind == "subjective"] == []
    assert not used & {"actors", "singers", "footballers", "pokemon", "video-games", "elements"}


@each_language
def test_every_hand_of_eight_can_be_shed_with_different_well_known_answers(language):
    for day in four_years(language):
        assert len(day.letters) == 8
        assert max(Counter(day.letters).values()) <= 2
        assert can_be_shed(sorted((answers(language, day, letter) for letter in day.letters), key=len)), day


@each_language
def test_each_day_from_monday_to_sunday_has_scarcer_answers_and_more_points(language):
    week = [[day for day in four_years(language) if day.date.weekday() == weekday] for weekday in range(7)]
    scarcity = [mean(1 / len(answers(language, day, card)) for day in days for card in day.letters) for days in week]
    points = [mean(PENALTIES.get(card, 0) for day in days for card in day.letters) for days in week]
    assert scarcity == sorted(set(scarcity))
    assert points == sorted(set(points))


def test_another_process_in_another_time_zone_deals_the_same():
    code = "from datetime import date; from tavolata.kits.daily import daily\n"
    code += "for day in range(1, 8): print(ascii(daily('it', date(2026, 1, day))))"
    environment = {**os.environ, "PYTHONHASHSEED": "7", "TZ": "Pacific/Kiritimati"}
    printed = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)
    assert printed.stdout.splitlines() == [ascii(day) for day in four_years("it")[:7]]
