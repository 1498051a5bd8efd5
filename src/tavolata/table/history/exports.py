"""Finished games: exported as a document, stepped through with all hands shown, or told in words."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, Literal

from msgspec import Raw, Struct, convert, json

from tavolata.decoding import text_of
from tavolata.games import Match, Outcome, RefusedError
from tavolata.referee import Language, OwnList
from tavolata.table.history import events as e
from tavolata.table.history.log_reader import replay
from tavolata.table.lobby.errors import not_host
from tavolata.table.lobby.host_commands import kit_named
from tavolata.table.lobby.state import TableState, event_decoder
from tavolata.table.protocol.decoding import UNREADABLE
from tavolata.table.protocol.views import HandView, Player

VERSION = 1


class Step(Struct, omit_defaults=True):
    seconds: float
    """Since the deal."""
    events: Raw
    timed_out: tuple[int, ...] = ()


class Export(Struct, kw_only=True):
    """Stored by users for good: add to it, but never rename or drop."""

    format: Literal["tavolata-game"]
    version: int
    game: str
    language: Language
    started: datetime
    seats: list[Player]
    outcome: Outcome
    setup: Any
    steps: list[Step]


class Frame(Struct):
    seconds: float
    news: list[Any]
    board: Any
    hands: list[HandView]
    awaited: tuple[int, ...]
    timed_out: tuple[int, ...]


class Replay(Struct):
    game: str
    language: Language
    started: datetime
    seats: list[Player]
    outcome: Outcome
    frames: list[Frame]


def export(bodies: Iterable[bytes], number: int) -> Export:
    """The table's game of this number, from 1. It holds every hand, so it is refused until the game is over."""
    state = TableState()

    def is_wanted(event: e.Event) -> bool:
        """Neither the other games' moves nor the host's lists bear on a game: its setup and events are whole."""
        return state.games == number if isinstance(event, e.Played) else not isinstance(event, e.ListsSet)

    events = replay(state, bodies, is_wanted)
    for entry, started in events:
        if isinstance(started, e.GameStarted) and state.games == number:
            began = entry.at
            break
    else:
        raise RefusedError("no_such_game", "This table has no game of that number.")
    assert state.game
    game, language, setup = state.game, state.settings.language, state.setups[started.game]
    steps = []
    for entry, event in events:
        if state.game is not game:
            break
        if isinstance(event, e.Played):
            steps.append(Step(round(entry.at - began, 1), event.events, event.timed_out))
    outcome = game.match.outcome
    if outcome is None:
        raise RefusedError("not_over", "A game can be replayed only once it is over.")
    assert game.players
    return Export(
        format="tavolata-game",
        version=VERSION,
        game=started.game,
        language=language,
        started=datetime.fromtimestamp(round(began), UTC),
        seats=list(game.players),
        outcome=outcome,
        setup=setup,
        steps=steps,
    )


def own_lists(bodies: Iterable[bytes], key: str) -> tuple[OwnList, ...]:
    """The table's own lists, with their answers, which no other player may see."""
    state = TableState()
    for _ in replay(state, bodies, lambda event: not isinstance(event, e.Played)):
        pass
    if state.host not in state.people_on(key):
        raise not_host()
    return state.uploads


class _Version(Struct):
    format: Literal["tavolata-game"]
    version: int


def read_export(data: bytes) -> Export:
    try:
        data = text_of(data).encode()
        version = json.decode(data, type=_Version).version
        if version > VERSION:
            raise RefusedError("newer_format", f"This game is in format {version}. Upgrade Tavolata to open it.")
        return json.decode(data, type=Export)
    except UNREADABLE as error:
        raise RefusedError("bad_export", f"This is not a game exported from Tavolata: {error}.") from None


def replay_json(game: Export) -> Iterator[bytes]:
    """A `Replay`, a frame at a time."""
    empty = json.encode(Replay(game.game, game.language, game.started, game.seats, game.outcome, frames=[]))
    yield empty.removesuffix(b"]}")
    for number, frame in enumerate(step_through(game)):
        yield (b"," if number else b"") + json.encode(frame)
    yield b"]}"


def step_through(game: Export) -> Iterator[Frame]:
    match = _new_match(game)
    rules = match.rules
    for step in game.steps:
        events = match.replay(event_decoder(game.game).decode(step.events))
        news = [item for item in map(rules.announce, events) if item is not None]
        hands = [HandView(seat, rules.hand(match.state, seat)) for seat in range(len(game.seats))]
        wait = match.awaited
        awaited = wait.seats if wait else ()
        yield Frame(step.seconds, news, rules.board(match.state), hands, awaited, step.timed_out)


def tell(game: Export) -> Iterator[str]:
    for number, player in enumerate(game.seats, 1):
        yield f"Player {number} is {_introduction(player)}."
    try:
        match = _new_match(game)
        for step in game.steps:
            for event in event_decoder(game.game).decode(step.events):
                if line := match.rules.narrate(match.state, event):
                    yield line
                match.replay([event])
    except RefusedError:
        raise
    except Exception as error:
        raise RefusedError("bad_export", f"The game's events do not follow from each other: {error!r}.") from None
    if match.outcome is None:
        raise RefusedError("bad_export", "The file is cut short: its game never ends.")


def _introduction(player: Player) -> str:
    if not player.bot:
        return player.name
    if player.people:
        return f"{player.name}, for whom a bot at level {player.bot} finished"
    return f"{player.name}, a bot at level {player.bot}"


def _new_match(game: Export) -> Match[Any, Any, Any, Any, Any, Any]:
    rules = kit_named(game.game).rules
    return Match(rules, convert(game.setup, rules.setup_type))
