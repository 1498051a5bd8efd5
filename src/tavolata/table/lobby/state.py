"""All that is true of a table, as its log builds it up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random, SystemRandom
from typing import Any, Literal

from msgspec import Struct, convert, json
from msgspec.structs import asdict

from tavolata.games import Match, RefusedError, Wait
from tavolata.kits import DEFAULT_GAME, DEFAULT_LANGUAGE, KITS, GameKit, Resources
from tavolata.kits.contract import VotedWord
from tavolata.referee import OwnList, memory_for
from tavolata.table.history import events as e
from tavolata.table.limits import MAX_SCREENS, MAX_VOTES_SHOWN, REMEMBERED_IDS
from tavolata.table.lobby.hands import HandsSeen
from tavolata.table.lobby.looks import player_of
from tavolata.table.lobby.paces import Paces
from tavolata.table.lobby.results import Scoreboard
from tavolata.table.protocol.codes import return_code
from tavolata.table.protocol.requests import Avatar, ClockSpeed
from tavolata.table.protocol.views import Member, Player

KEY_PREFIX = 12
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
    kit: GameKit
    resources: Resources
    match: Match[Any, Any, Any, Any, Any, Any]
    first_decision: int
    """Decisions are numbered through all the games of a table, so a late move cannot land in the rematch."""
    wait: Wait | None = None
    drafts: dict[int, tuple[int | None, Any]] = field(default_factory=dict)
    """For each person, a decision and the move that they are preparing for it. They are not stored."""
    hands_seen: HandsSeen = field(default_factory=HandsSeen)
    players: tuple[Player, ...] | None = None
    """The seats as they were at the end."""


@cache
def event_decoder(game: str) -> json.Decoder[list[Any]]:
    event_type = KITS[game].rules.event_type
    return json.Decoder(list[event_type])  # type: ignore[valid-type]


def is_for_family(options: Any) -> bool:
    return bool(options.family)


def bytes_for(lists: Iterable[OwnList]) -> int:
    return sum(memory_for(own.answers) for own in lists)


def bytes_for_words(words: Sequence[VotedWord]) -> int:
    return memory_for([word.list + word.text for word in words]) if words else 0


class TableState:
    def __init__(self, rng: Random | None = None) -> None:
        """`rng` deals the games to come. Replaying a log draws nothing from it."""
        self.rng = rng or SystemRandom()
        self.settings = e.Settings(DEFAULT_GAME, DEFAULT_LANGUAGE)
        self.people: dict[int, Person] = {}
        self.screens: dict[str, int] = {}
        """The id of each, by its key."""
        self.removed: set[str] = set()
        """The devices whose last person the host has sent away."""
        self.screens_need_approval = False
        self.opener: str | None = None
        """The device that opened the table, until it has joined."""
        self.host: int | None = None
        self.return_code: str | None = None
        self.scoreboard = Scoreboard()
        self.seats: tuple[e.Seat, ...] = ()
        self.bot_wins: dict[int, int] = {}
        self.paces = Paces()
        self.clock: ClockSpeed = "normal"
        self.options: dict[str, Struct] = {}
        self.uploads: tuple[OwnList, ...] = ()
        """What the host has sent with `set_lists`. The table only shows it, and hands it to the games' resources."""
        self.upload_bytes = 0
        self.word_bytes = 0
        """Of what the host has sent with `set_words`."""
        self.setups: dict[str, Struct] = {}
        """The latest of each game."""
        self.resources = {name: kit.resources(DEFAULT_LANGUAGE) for name, kit in KITS.items()}
        self.game: Game | None = None
        self.games = 0
        self.paused: Literal["host", "idle"] | None = None
        self.paused_by: str | None = None
        self.decision = 0
        self.last_person = 0
        self.last_seat = 0
        self._last_screen = 0
        self._recent: dict[str, list[str]] = {}

    @property
    def kit(self) -> GameKit:
        """The game that is chosen next, which need not be the one on the table."""
        return KITS[self.settings.game]

    @property
    def is_family(self) -> bool:
        return is_for_family(self.options_of(self.settings.game))

    @property
    def is_playing(self) -> bool:
        return self.game is not None and self.game.wait is not None

    @property
    def latest_votes(self) -> tuple[VotedWord, ...]:
        return tuple([word for kept in self.resources.values() for word in kept.latest_votes(MAX_VOTES_SHOWN)])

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

    def player(self, seat: e.Seat) -> Player:
        people = [self.people[person] for person in seat.people]
        return player_of(seat, [Member(person.id, person.name, person.avatar) for person in people])

    def people_on(self, key: str) -> tuple[int, ...]:
        return tuple(person.id for person in self.people.values() if person.key == key)

    def has_done(self, key: str, request_id: str) -> bool:
        return request_id in self._recent.get(key[:KEY_PREFIX], ())

    def remember_request(self, entry: e.Entry) -> None:
        """Remember whose request an entry was, once its events are applied."""
        recent = self._recent.get(entry.by)
        if recent is not None:
            recent.append(entry.id)
            del recent[:-REMEMBERED_IDS]

    def evolve(self, event: e.Event) -> None:
        match event:
            case e.Played():
                assert self.game
                events = event_decoder(self.game.kit.rules.name).decode(event.events)
                self.record_game_events(self.game.match.replay(events))
            case e.Opened():
                self.opener = event.key
            case e.Joined() | e.Moved() | e.Left() | e.ScreenAdded() | e.ScreenRemoved():
                self._change_members(event)
                self._note_hands()
            case e.Edited():
                person = self.people[event.person]
                person.name, person.avatar, person.plays = event.name, event.avatar, event.plays
            case e.HostNamed():
                self._name_host(event.person)
            case e.Arranged():
                self.seats = event.seats
                self.last_seat = max([self.last_seat, *(seat.id for seat in event.seats)])
                self._note_hands()
            case e.PaceSet():
                self.paces.set(self.seat(event.seat), event.pace)
            case e.ClockSet():
                self.clock = event.speed
            case e.Configured():
                is_new_language = event.settings.language != self.settings.language
                self.settings = event.settings
                if is_new_language:
                    self._reconfigure_resources()
            case e.OptionsSet():
                self.options[event.game] = convert(event.options, KITS[event.game].options_type)
            case e.ListsSet():
                self.uploads, self.upload_bytes = event.lists, bytes_for(event.lists)
                self._reconfigure_resources()
            case e.WordsSet():
                self.word_bytes = bytes_for_words(event.words)
                for resources in self.resources.values():
                    resources.bring(event.words)
            case e.GameStarted():
                kit = KITS[event.game]
                fields = asdict(self.setups[event.game]) | event.setup if event.as_before else event.setup
                setup = self.setups[event.game] = convert(fields, kit.rules.setup_type)
                match = Match(kit.rules, setup, self.rng)
                self.game = Game(kit, self.resources[event.game], match, self.decision + 1)
                self.games += 1
                self._note_hands()
            case e.Paused():
                self.paused = event.by
                self.paused_by = None if event.person is None else self.people[event.person].name
            case e.Resumed():
                self.paused = self.paused_by = None
            case e.GameCleared():
                self.game = None

    def record_game_events(self, events: Sequence[Any]) -> None:
        """Take in what the match has just done: the next decision or, at its end, the evening's score."""
        game = self.game
        assert game
        if game.players:  # Applause may follow the end, which is counted once.
            return
        game.resources.observe(events)
        game.wait = game.match.awaited
        if game.wait:
            self.decision = game.first_decision + game.wait.decision
            return
        self.paused = self.paused_by = None
        self.clock = "normal"
        outcome = game.match.outcome
        assert outcome
        winners = () if outcome.reason == "drawn" else outcome.winners
        game.players = tuple(map(self.player, self.seats))
        self.scoreboard.record(self.seats, game.players, winners)
        self._count_wins(winners)

    def _name_host(self, person: int | None) -> None:
        self.host = person
        self.return_code = None if person is None else return_code(self.people[person].key, person)

    def _note_hands(self) -> None:
        if self.game:
            self.game.hands_seen.note(self.seats, {person.id: person.key for person in self.people.values()})

    def _count_wins(self, winners: Iterable[int]) -> None:
        for winner in winners:
            seat = self.seats[winner]
            if not seat.people:
                self.bot_wins[seat.id] = self.bot_wins.get(seat.id, 0) + 1
            for person in seat.people:
                self.people[person].wins += 1

    def _reconfigure_resources(self) -> None:
        for name, resources in self.resources.items():
            self.resources[name] = resources.reconfigured(self.settings.language, self.uploads)
        if self.game:
            # A finished game would keep the old lists in memory.
            self.game.resources = self.resources[self.game.kit.rules.name]

    def _change_members(self, event: e.Joined | e.Moved | e.Left | e.ScreenAdded | e.ScreenRemoved) -> None:
        match event:
            case e.Joined():
                self.people[event.person] = Person(event.person, event.name, event.avatar, event.plays, event.key)
                self.last_person = event.person
            case e.Moved():
                self.people[event.person].key = event.key
            case e.Left():
                key = self.people.pop(event.person).key
                if event.removed:
                    self.screens_need_approval = True
                    if not self.people_on(key):
                        self.removed.add(key)
            case e.ScreenAdded():
                self._last_screen += 1
                self.screens = dict([*self.screens.items(), (event.key, self._last_screen)][-MAX_SCREENS:])
            case e.ScreenRemoved():
                del self.screens[event.key]
                self.screens_need_approval = True
        keys = {person.key for person in self.people.values()}
        if self.opener in keys:
            self.opener = None
        self.screens = {key: screen for key, screen in self.screens.items() if key not in keys}
        prefixes = [key[:KEY_PREFIX] for key in (*keys, *self.screens)]
        self._recent = {prefix: self._recent.get(prefix, []) for prefix in prefixes}
