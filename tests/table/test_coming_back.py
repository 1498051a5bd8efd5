"""A seat belongs to a token, and moves only with somebody's consent."""

import pytest

from tavolata.table.limits import CLAIM_SECONDS, MAX_SOCKETS_PER_DEVICE, MAX_VISITORS
from tests.support.evening import refused


async def claimed(evening, phone):
    other = await evening.visitor()
    await other.ask("claim", person=phone.person)
    await evening.settle()
    return other, other.you["claim"]


@pytest.mark.parametrize("game", ["cracklist", "gnammotti"])
async def test_the_recovery_token_brings_the_same_hand_to_another_browser(evening, game):
    _, bruno = await evening.game(2, game)
    other = await evening.visitor(bruno.token)
    assert (other.you, other.hand) == (bruno.you, bruno.hand)


async def test_a_name_takes_no_seat_but_the_hosts_approval_does(evening):
    anna, bruno, carla = await evening.game(3)
    hand = bruno.hand
    other, claim = await claimed(evening, bruno)
    with refused("name_taken"):
        await other.ask("join", name="Bruno")
    with refused("own_claim"):
        await other.ask("settle", claim=claim, approve=True)
    with refused("not_host"):
        await carla.ask("settle", claim=claim, approve=True)
    assert other.game is None
    await anna.ask("settle", claim=claim, approve=True)
    await evening.settle()
    assert (other.hand, other.room["claims"]) == (hand, [])
    assert (bruno.you["people"], bruno.game) == ([], None)


async def test_the_old_device_can_hand_its_seat_over(evening):
    _, bruno = await evening.game(2)
    other, claim = await claimed(evening, bruno)
    await bruno.ask("settle", claim=claim, approve=True)
    await evening.settle()
    assert other.seat == 1


async def test_a_refused_claimant_is_told(evening):
    anna, bruno = await evening.game(2)
    other, claim = await claimed(evening, bruno)
    await anna.ask("settle", claim=claim, approve=False)
    assert (await other.next("error"))["code"] == "claim_denied"
    with refused("no_such_claim"):
        await anna.ask("settle", claim=claim, approve=True)


async def test_the_host_cannot_approve_a_claim_of_their_own(evening):
    anna, bruno = await evening.lobby(2)
    await anna.ask("claim", person=bruno.person)
    with refused("own_claim"):
        await anna.ask("settle", claim=anna.you["claim"], approve=True)


async def test_a_claim_outlives_its_socket_for_a_while(evening):
    anna, bruno = await evening.lobby(2)
    other, claim = await claimed(evening, bruno)
    await evening.drop(other)
    await evening.wait(CLAIM_SECONDS - 1)
    await evening.back(other)
    await evening.wait(CLAIM_SECONDS)
    assert other.you["claim"] == claim
    await evening.drop(other)
    await evening.wait(CLAIM_SECONDS)
    assert anna.room["claims"] == []


@pytest.mark.parametrize("approve", [True, False])
async def test_a_claimant_who_was_offline_finds_the_answer(evening, approve):
    anna, bruno = await evening.lobby(2)
    other, claim = await claimed(evening, bruno)
    await evening.drop(other)
    await anna.ask("settle", claim=claim, approve=approve)
    await evening.back(other)
    errors = [message["code"] for message in other.heard if message["type"] == "error"]
    assert (other.you["people"], errors) == (([2], []) if approve else ([], ["claim_denied"]))


async def test_the_oldest_window_of_a_device_gives_way(evening):
    (anna,) = await evening.lobby(1)
    for _ in range(MAX_SOCKETS_PER_DEVICE):
        await evening.visitor(anna.token)
    assert await anna.until_closed() == 4000
    assert anna.heard[-1]["code"] == "replaced"


async def test_visitors_cannot_crowd_a_player_out(evening):
    anna, bruno = await evening.lobby(2)
    await evening.drop(bruno)
    visitors = [await evening.visitor() for _ in range(MAX_VISITORS + 1)]
    assert await visitors[0].until_closed() == 4000
    await evening.back(bruno)
    assert [person["present"] for person in anna.room["people"]] == [True, True]
