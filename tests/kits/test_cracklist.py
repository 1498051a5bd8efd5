from random import Random

import msgspec
import pytest

from tavolata import referee
from tavolata.bots import LEVELS
from tavolata.games import RefusedError, Wait
from tavolata.games.cracklist import Accept, Answer, Challenge, Judged, Pass, Vote
from tavolata.games.cracklist.commands import TimeUp
from tavolata.games.cracklist.events import Failed, KeepOffered
from tavolata.kits.cracklist import KIT, Options
from tavolata.kits.cracklist_lists import WordLists
from tavolata.referee import OwnList
from tests.games.cracklist.dealing import begun, dealt


def topics(**table):
    return begun(2, **table).state.setup.topics


@pytest.mark.parametrize("language", ["it", "en"])
def test_the_red_deck_is_every_list_of_the_tables_language(language):
    titles = [topic.title for topic in topics(resources=WordLists(language))]
    assert titles == [info.title for info in referee.catalogue(language)]


def test_the_host_may_leave_out_levels_and_single_lists():
    kept = topics(levels=("easy",), left_out=("animals",))
    assert {topic.level for topic in kept} == {"easy"}
    assert [topic.id for topic in topics() if topic.level == "easy" and topic not in kept] == ["animals"]


def test_with_no_level_only_the_hosts_lists_are_played_and_three_are_needed():
    lists = [OwnList(title) for title in ("Zii", "Cugini", "Nonni")]
    assert [topic.title for topic in topics(levels=(), resources=WordLists(own=lists))] == ["Zii", "Cugini", "Nonni"]
    with pytest.raises(RefusedError, match="At least 3 lists"):
        topics(levels=(), resources=WordLists(own=lists[:2]))


def test_the_host_may_bring_another_blue_deck():
    state = begun(2, cards={"A": 20}).state
    assert [*state.hands, state.pile] == [["A"] * 8, ["A"] * 8, ["A"] * 4]


def test_jokers_at_one_table_change_no_other_tables_deck():
    begun(2, jokers=True)
    assert "JOKER" not in begun(2).state.setup.blue


@pytest.mark.parametrize(
    "options", [{"seconds": 4}, {"seconds": 301}, {"rounds": 2}, {"levels": ["own"]}, {"cards": {"A": 31}}, {"wild": 1}]
)
def test_options_out_of_bounds_are_refused(options):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(options, Options)


@pytest.mark.parametrize(
    "command", [Judged("A", "A", "aaa", "aaa", "valid", "listed", ()), TimeUp(), Answer("A", "a" * 81)]
)
def test_a_player_can_send_no_verdict_no_timeout_and_no_endless_answer(command):
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(msgspec.json.encode(command), type=KIT.move_type)


def test_an_answer_is_admitted_with_the_verdict_and_the_people_who_may_judge_it():
    game = dealt(hands=["P", "A", "B", "C"], on="countries", people=(0, 2))
    command = KIT.admit(game.state, 0, Answer("P", "peru"), game.context)
    assert (command.text, command.verdict, command.jury) == ("Perù", "valid", (2,))


@pytest.mark.parametrize(
    ("moves", "voted_in"),
    [
        ([Challenge(), Vote("yes")], [("animals", "tavolo")]),
        ([Challenge(), Vote("no")], []),
        ([Challenge(), Vote("abstain")], []),
        ([Accept()], []),
    ],
)
def test_an_answer_is_voted_in_only_if_somebody_voted_for_it_and_it_stood(moves, voted_in):
    game = dealt(hands=["T A", "B"])
    events = game.answer(0, "T", "tavolo") + [event for move in moves for event in game.play(1, move)]
    lists = WordLists()
    lists.observe(events)
    assert [(answer.list, answer.text) for answer in lists.voted] == voted_in


def test_a_bot_seems_to_think_on_its_turn_but_holds_up_no_vote():
    assert 1 < KIT.pause(Wait(1, "turn", (0,), 25), Pass(), Random(0)) < 5
    assert KIT.pause(Wait(1, "vote", (0,), 45, optional=True), Vote("abstain"), Random(0)) == 0


@pytest.mark.parametrize("language", ["it", "en"])
@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_a_match_and_the_referee_never_faults_their_words(level, language):
    game = begun(3, resources=WordLists(language), people=(), jokers=True)
    bot, faults = KIT.bot(level, game.context.resources), []
    while wait := game.awaited:
        seat = wait.seats[0]
        events = game.play(seat, bot(game.view(seat), game.rng))
        faults += [event for event in events if isinstance(event, KeepOffered | Failed) and event.claim]
    assert game.outcome.reason == "won"
    assert faults == []
