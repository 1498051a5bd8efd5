"""All that a shared screen is sent over a whole game, with teams, drafts and a child's hints."""

import json
from copy import deepcopy
from importlib import import_module
from random import Random

import msgspec
import pytest

from tests.support.playing import awaited, play

DRAFT = "ornitorinco a metà"
PRIVATE_FIELDS = {"hand", "hint", "trade", "could_say", "chosen", "drawn", "order", "given", "taken"}


def fields(value):
    """Each name and value in a message, however deep."""
    if isinstance(value, dict):
        yield from value.items()
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from fields(item)


def board_with_other_secrets(evening, game, rng):
    match = evening.registry.tables[evening.code].state.game.match
    state = deepcopy(match.state)
    import_module(f"tests.games.{game}.probe").scramble(state, None, rng)
    return json.loads(msgspec.json.encode(match.rules.board(state)))


async def take_hint(evening, child, screen):
    before = len(screen.heard)
    await child.move("hint")
    await evening.settle()
    assert child.hand["hint"]["text"] not in [value for _, value in fields(screen.heard[before:])]


@pytest.mark.parametrize("game", ["cracklist", "gnammotti"])
async def test_a_shared_screen_is_sent_no_secret_from_the_lobby_to_the_end(evening, game):
    phones = host, *_ = await evening.lobby(6, game)
    screen, rng = await evening.screen(), Random(0)
    await host.ask("teams", count=3)
    await host.ask("set_pace", seat=host.seat_id, pace="child")
    await host.ask("start")
    await evening.restart(*phones, screen)
    while host.wait:
        assert screen.board == board_with_other_secrets(evening, game, rng)
        phone = awaited(phones)
        await phone.send({"type": "draft", "person": phone.person, "text": DRAFT})
        if phone is host and host.wait["kind"] == "turn" and not screen.news("hinted"):
            await take_hint(evening, host, screen)
        await play(evening, phones, moves=1)

    assert screen.game["outcome"]["reason"] == "won"
    assert bool(screen.news("hinted")) == (game == "cracklist")
    assert {message["type"] for message in screen.heard} == {"welcome", "update", "pong"}
    sent = list(fields(screen.heard))
    assert not PRIVATE_FIELDS & {name for name, _ in sent}
    assert not any(value for name, value in sent if name == "hands")
    assert {type(value) for name, value in sent if name == "pile"} == {int}
    for secret in (DRAFT, host.you["return_code"], *(phone.token for phone in phones)):
        assert any(secret in str(phone.heard) for phone in phones)
        assert secret not in str(screen.heard)
