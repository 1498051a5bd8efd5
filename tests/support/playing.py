"""Bringing a Crack List table to a given moment, by playing."""

from tavolata.kits.cracklist_lists import WordLists


def awaited(phones):
    return next(phone for phone in phones if phone.seat in phone.wait["seats"])


async def first_turn(evening, people, *, cards=None, bots=0, **options):
    """Seat 0 is to play on a list that has no answers, so the referee knows none."""
    phones = await evening.lobby(people)
    host = phones[0]
    for _ in range(bots):
        await host.ask("add_bot")
    await host.ask("set_lists", lists=[{"title": title} for title in ("Uno", "Due", "Tre")])
    await host.ask("set_options", game="cracklist", options={"levels": [], "cards": cards or _NO_PENALTIES, **options})
    await host.ask("configure", starter=host.seat_id)
    await host.ask("start")
    await host.move("choose", index=0)
    await evening.settle()
    return phones


_NO_PENALTIES = {"A": 30, "B": 30, "C": 18}
_WORDS = {"A": "albero", "B": "barca", "C": "casa", "Q": "quadro", "X": "xilofono", "Y": "yogurt"}


async def answer_unknown(evening, phone):
    card = next(card for card in phone.hand["cards"] if card in _WORDS)
    await phone.move("answer", card=card, text=_WORDS[card])
    await evening.settle()
    return _WORDS[card]


async def vote_under_way(evening, people):
    phones = await first_turn(evening, people)
    await answer_unknown(evening, phones[0])
    await phones[1].move("challenge")
    await evening.settle()
    return phones


def sensible_move(phone):
    """A move for either game that brings its end nearer."""
    hand, board = phone.hand, phone.board
    if phone.game["name"] == "gnammotti":
        if hand["backs"]:
            return {"type": "pick", "position": 0}
        if hand["bites"]:
            return hand["bites"][0]
        kind = "take" if hand["take_from"] else "give"
        return {"type": kind, "opponent": (hand["take_from"] or hand["give_to"])[0]}
    opponent = next(seat for seat in board["playing"] if seat != phone.seat)
    match hand["can"][0]:
        case "play":
            return _play(phone, opponent)
        case "choose":
            return {"type": "choose", "index": 0}
        case "penalise":
            return {"type": "penalise", "targets": [opponent] * board["stage"]["count"]}
    return {"type": hand["can"][0]}


def _play(phone, opponent):
    words = WordLists(phone.room["language"]).words(phone.board["topic"]["id"])
    said = {entry["canonical"] for entry in phone.board["said"]}
    for card in phone.hand["playable"]:
        if card == "SWAP":
            return {
                "type": "swap",
                "opponent": opponent,
                "give": (phone.hand["cards"][0] if phone.hand["cards"][0] != card else None),
            }
        if len(card) > 1:
            return {"type": "discard", "card": card}
        if known := [answer for answer in words.well_known(card) if answer.canonical not in said]:
            return {"type": "answer", "card": card, "text": known[0].text}
    return {"type": "pass"}


async def play(evening, phones, moves=5000):
    """So many moves, or to the end of the game."""
    for _ in range(moves):
        if phones[0].wait is None:
            return
        if phone := next((phone for phone in phones if phone.seat in phone.wait["seats"]), None):
            await phone.ask("move", seat=phone.seat, decision=phone.wait["decision"], move=sensible_move(phone))
            await evening.settle()
        else:
            await evening.wait(4)
