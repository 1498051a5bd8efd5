"""All that is true of a table, as its log builds it up."""

from dataclasses import dataclass
from functools import cache
from random import SystemRandom
from typing import Any, Literal

from msgspec import Struct, convert, json

from tavolata.games import Match, RefusedError, Wait
from tavolata.kits import KITS, Kit, Shelf
from tavolata.referee import Language, OwnList
from tavolata.table import events as e
from tavolata.table.limits import MAX_SCREENS, REMEMBERED_IDS
from tavolata.table.requests import Avatar

CHANCE = SystemRandom()
SIGNATURE = 12
"""How much of a device's key an entry carries."""


class Person(Struct, gc=False):
    id: int
    name: str
    avatar: Avatar
    plays: bool
    key: str
    wins: int = 0


@dataclass(slots=True)
class Game:
    kit: Kit
    match: Match[Any, Any, Any, Any, Any, Any]
    first_decision: int
    """Decisions are numbered through all the games of a room, so a late move cannot land in the rematch."""
    wait: Wait | None = None
    open_list: str | None = None


@cache
def event_decoder(game: str) -> json.Decoder[list[Any]]:
    event_type = KITS[game].rules.event_type
    return json.Decoder(list[event_type])  # type: ignore[valid-type]


class Room:
    def __init__(self) -> None:
        self.settings = e.Settings(next(iter(KITS)), "it")
        self.people: dict[int, Person] = {}
        self.screens: tuple[str, ...] = ()
        self.host: int | None = None
        self.seats: tuple[e.Seat, ...] = ()
        self.bot_wins: dict[int, int] = {}
        self.options: dict[str, Struct] = {}
        self.lists: tuple[OwnList, ...] = ()
        self.voted: list[tuple[Language, str, str]] = []
        self.game: Game | None = None
        self.games = 0
        self.paused: Literal["host", "idle"] | None = None
        self.decision = 0
        self.last_person = 0
        self.last_seat = 0
        self._recent: dict[str, list[str]] = {}
        self._shelf: Shelf | None = None

    @property
    def kit(self) -> Kit:
        """The game that is chosen next, which need not be the one on the table."""
        return KITS[self.settings.game]

    @property
    def is_playing(self) -> bool:
        return self.game is not None and self.game.wait is not None

    @property
    def shelf(self) -> Shelf:
        if self._shelf is None:
            shelf = Shelf(self.settings.language, self.lists)
            for language, list_id, answer in self.voted:
                if language == shelf.language:
                    shelf.remember(list_id, answer)
            self._shelf = shelf
        return self._shelf

    def options_of(self, game: str) -> Struct:
        return self.options.get(game) or KITS[game].options_type()

    def person(self, person_id: int) -> Person:
        if person_id not in self.people:
            raise RefusedError("no_such_person", "That person is not at this table.")
        return self.people[person_id]

    def seat(self, seat_id: int) -> e.Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise RefusedError("no_such_seat", "There is no such seat.")

    def seat_of(self, person_id: int) -> e.Seat | None:
        return next((seat for seat in self.seats if person_id in seat.people), None)

    def people_on(self, key: str) -> tuple[int, ...]:
        return tuple(person.id for person in self.people.values() if person.key == key)

    def has_done(self, key: str, request_id: str) -> bool:
        return request_id in self._recent.get(key[:SIGNATURE], ())

    def note(self, entry: e.Entry) -> None:
        """Remember whose request an entry was, once its events are applied."""
        recent = self._recent.get(entry.by)
        if recent is not None:
            recent.append(entry.id)
            del recent[:-REMEMBERED_IDS]

    def evolve(self, event: e.Event) -> None:
        match event:
            case e.Played():
                assert self.game
                self.absorb(self.game.match.replay(event_decoder(self.game.kit.rules.name).decode(event.events)))
            case e.Joined() | e.Moved() | e.Left() | e.ScreenAdded():
                self._come_or_go(event)
            case e.Edited():
                person = self.people[event.person]
                person.name, person.avatar, person.plays = event.name, event.avatar, event.plays
            case e.HostNamed():
                self.host = event.person
            case e.Arranged():
                self.seats = event.seats
                self.last_seat = max([self.last_seat, *(seat.id for seat in event.seats)])
            case e.Configured():
                if event.settings.language != self.settings.language:
                    self._shelf = None
                self.settings = event.settings
            case e.OptionsSet():
                self.options[event.game] = convert(event.options, KITS[event.game].options_type)
            case e.ListsSet():
                self.lists, self._shelf = event.lists, None
            case e.GameStarted():
                kit = KITS[event.game]
                match = Match(kit.rules, convert(event.setup, kit.rules.setup_type), CHANCE)
                self.game = Game(kit, match, self.decision + 1)
                self.games += 1
            case e.Paused():
                self.paused = event.by
            case e.Resumed():
                self.paused = None
            case e.GameCleared():
                self.game = None

    def absorb(self, events: list[Any]) -> None:
        """Take in what the match has just done: the next decision, answers voted in, and the evening's score."""
        game = self.game
        assert game
        kit = game.kit
        for event in events:
            game.open_list = kit.opens_list(event) or game.open_list
            if approved := kit.voted_in(event):
                self.voted.append((self.settings.language, *approved))
                if self._shelf:
                    self._shelf.remember(*approved)
        game.wait = game.match.awaited
        if game.wait:
            self.decision = game.first_decision + game.wait.decision
            return
        self.paused = None
        outcome = game.match.outcome
        assert outcome
        for winner in outcome.winners if outcome.reason != "drawn" else ():
            seat = self.seats[winner]
            if not seat.people:
                self.bot_wins[seat.id] = self.bot_wins.get(seat.id, 0) + 1
            for person in seat.people:
                self.people[person].wins += 1

    def _come_or_go(self, event: e.Joined | e.Moved | e.Left | e.ScreenAdded) -> None:
        match event:
            case e.Joined():
                self.people[event.person] = Person(event.person, event.name, event.avatar, event.plays, event.key)
                self.last_person = event.person
            case e.Moved():
                self.people[event.person].key = event.key
            case e.Left():
                del self.people[event.person]
            case e.ScreenAdded():
                self.screens = (*self.screens, event.key)[-MAX_SCREENS:]
        keys = {person.key for person in self.people.values()}
        self.screens = tuple(key for key in self.screens if key not in keys)
        signatures = [key[:SIGNATURE] for key in (*keys, *self.screens)]
        self._recent = {signature: self._recent.get(signature, []) for signature in signatures}
