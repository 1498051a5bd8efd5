"""Builds the `room` of an update: the table as everybody at it sees it."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from tavolata.games import RefusedError
from tavolata.kits import KITS
from tavolata.referee import is_rude_name
from tavolata.table.history.events import Seat
from tavolata.table.limits import MISSES_BEFORE_BOT
from tavolata.table.live.broadcaster import Broadcaster, Connection
from tavolata.table.live.claims import Claim
from tavolata.table.lobby.host_commands import prepare
from tavolata.table.lobby.requester import Presence
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol import views


def room_view(
    code: str,
    state: TableState,
    presence: Presence,
    missed: Mapping[int, int],
    claims: list[Claim],
    broadcaster: Broadcaster,
) -> views.RoomView:
    settings, seat_ids = state.settings, {seat.id for seat in state.seats}
    return views.RoomView(
        code=code,
        phase=_phase(state),
        game=settings.game,
        max_seats=state.kit.rules.max_seats,
        language=settings.language,
        host=presence.host,
        people=[
            views.PersonView(one.id, one.name, one.avatar, one.plays, one.id in presence.connected, one.wins)
            for one in state.people.values()
        ],
        seats=[_seat_view(state, seat, presence, missed.get(place, 0)) for place, seat in enumerate(state.seats)],
        teams=settings.teams,
        starter=settings.starter if settings.starter in seat_ids else None,
        honoured=settings.honoured if settings.honoured in seat_ids else None,
        locked=settings.locked,
        paused=state.paused,
        paused_by=state.paused_by,
        options={game: state.options_of(game) for game in KITS},
        lists=[views.ListSummary(own.title, len(own.answers)) for own in state.uploads],
        claims=[views.ClaimView(claim.id, claim.person) for claim in claims if claim.person is not None],
        screens=[_screen_view(screen, broadcaster.of_device(key)) for key, screen in state.screens.items()],
        screen_requests=[views.ScreenRequest(claim.id) for claim in claims if claim.person is None],
        scores=_scores(state),
        games=state.games,
        problem=None if state.is_playing else _problem(state, presence),
        clock=state.clock,
    )


def _phase(state: TableState) -> Literal["lobby", "playing", "over"]:
    if state.game is None:
        return "lobby"
    return "playing" if state.is_playing else "over"


def _scores(state: TableState) -> list[views.Score]:
    """They keep the names that people had then, which may be from before the table was a family's."""
    scores = state.scoreboard.scores(state.people, state.seats)
    return [replace(score, name="•••") if state.is_family and is_rude_name(score.name) else score for score in scores]


def _seat_view(state: TableState, seat: Seat, presence: Presence, missed: int) -> views.SeatView:
    player, pace = state.player(seat), state.paces.of(seat)
    is_present = not seat.people or any(person in presence.connected for person in seat.people)
    is_excused = is_present and pace != "normal"
    return views.SeatView(
        id=seat.id,
        name=player.name,
        avatar=player.avatar,
        people=seat.people,
        bot=seat.bot,
        present=is_present,
        wins=max((state.people[person].wins for person in seat.people), default=state.bot_wins.get(seat.id, 0)),
        offer_bot=missed >= MISSES_BEFORE_BOT and not seat.bot and state.is_playing and not is_excused,
        pace=pace,
    )


def _screen_view(screen: int, sockets: list[Connection]) -> views.ScreenView:
    return views.ScreenView(
        id=screen,
        present=bool(sockets),
        sound=any(socket.loudspeaker.sound for socket in sockets),
        voice=any(socket.loudspeaker.voice for socket in sockets),
    )


def _problem(state: TableState, presence: Presence) -> views.Problem | None:
    try:
        prepare(state, presence)
    except RefusedError as error:
        return views.Problem(error.code, str(error), error.detail)
    return None
