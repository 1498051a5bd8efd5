"""The words that a table votes in go to its host, who brings them to another."""

import asyncio
import json

import pytest

from tavolata.kits.contract import VotedWord
from tavolata.kits.cracklist_lists import WordLists
from tavolata.table.live import list_work
from tests.support.evening import refused
from tests.support.playing import vote_under_way
from tests.support.process import run

TITLES = ("Uno", "Due", "Tre")


def on_every_list(text, language="it"):
    return [{"language": language, "list": f"own:{title}", "text": text} for title in TITLES]


async def lobby_with(evening, words):
    anna, bruno = await evening.lobby(2)
    await anna.ask("set_words", words=words)
    await anna.ask("set_lists", lists=[{"title": title} for title in TITLES])
    await anna.ask("set_options", game="cracklist", options={"levels": [], "cards": {"A": 30}})
    await anna.ask("configure", starter=anna.seat_id)
    return anna, bruno


async def deal(host):
    await host.ask("start")
    await host.move("choose", index=0)


async def is_voted_in(phone, text):
    await phone.move("answer", card="A", text=text)
    return [news["claim"]["reason"] for news in phone.news("answer_stood")] == ["voted_in"]


async def test_the_host_alone_is_told_of_a_word_as_soon_as_it_is_voted_in(evening):
    anna, bruno = await vote_under_way(evening, 2)
    word = {"language": "it", "list": anna.board["topic"]["id"], "text": anna.board["stage"]["claim"]["text"]}
    await bruno.move("vote", ballot="yes")
    await evening.settle()
    assert (anna.you["voted"], bruno.you["voted"]) == ([word], [])
    await evening.restart(anna, bruno)
    assert anna.you["voted"] == [word]


async def test_a_word_that_is_voted_down_is_not_kept(evening):
    anna, bruno = await vote_under_way(evening, 2)
    await bruno.move("vote", ballot="no")
    await evening.settle()
    assert anna.you["voted"] == []


async def test_brought_words_outlast_a_restart(evening):
    anna, bruno = await lobby_with(evening, on_every_list("albero"))
    await deal(anna)
    await evening.restart(anna, bruno)
    assert await is_voted_in(anna, "ALBERO")


@pytest.mark.parametrize(
    "words",
    [on_every_list("albero", "en"), on_every_list("asino"), [{"language": "it", "list": "gone", "text": "albero"}]],
)
async def test_a_word_holds_only_in_its_language_and_list(evening, words):
    anna, _ = await lobby_with(evening, words)
    await deal(anna)
    assert not await is_voted_in(anna, "albero")


async def test_brought_words_are_no_votes_and_reach_no_other_table(evening, database):
    anna, _ = await lobby_with(evening, on_every_list("albero"))
    await deal(anna)
    assert await is_voted_in(anna, "albero")
    assert anna.you["voted"] == []
    listed = await asyncio.to_thread(run, "lists", "voted", "--json", "--db", database)
    assert json.loads(listed.stdout) == []
    stranger, _ = await lobby_with(evening, [])
    await deal(stranger)
    assert not await is_voted_in(stranger, "albero")


async def test_words_are_the_hosts_to_bring_between_games_and_within_bounds(evening, monkeypatch):
    anna, bruno = await lobby_with(evening, [])
    word = on_every_list("albero")[0]
    with refused("not_host"):
        await bruno.ask("set_words", words=[word])
    for words in ([word] * 501, [{**word, "text": "a" * 81}], [{**word, "text": ""}], [{**word, "language": "xx"}]):
        with refused("bad_message"):
            await anna.ask("set_words", words=words)
    with monkeypatch.context() as patch, refused("lists_no_room"):
        patch.setattr(list_work, "MAX_LISTS_BYTES", 100_000)
        await anna.ask("set_words", words=[word] * 500)
    await anna.ask("set_words", words=[word] * 500)
    await deal(anna)
    with refused("in_game"):
        await anna.ask("set_words", words=[])


def test_brought_words_wait_for_the_thread_that_loads_and_keep_the_rule_of_the_initial():
    lists = WordLists("it")
    lists.bring([VotedWord("it", "animali", "Ircocervo")])
    assert lists.backlog > 0
    assert lists.judge("animali", "ircocervo").verdict == "unknown"
    lists.load()
    assert lists.backlog == 0
    assert lists.judge("animali", "l'ircocervo", "I").reason == "voted_in"
    assert lists.judge("animali", "ircocervo", "A").reason == "wrong_initial"
