"""What a command is told of the live table: who sent it, and who is there."""

from msgspec import Struct


class Presence(Struct, frozen=True, gc=False):
    connected: tuple[int, ...] = ()
    """The people whose device has a socket open."""
    human_seats: tuple[int, ...] = ()
    """The seats, by place, that a person is playing: no bot's, and nobody's who is away."""
    host: int | None = None
    """The host or, while they are away, the player who acts for them."""
    is_attended: bool = False
    """Somebody is there for whom the clock should run."""
    changes_in: float | None = None
    """Seconds until somebody who has just dropped counts as away."""


class Requester(Struct, frozen=True, gc=False):
    """The device behind a request."""

    key: str
    people: tuple[int, ...]
    presence: Presence

    @property
    def is_host(self) -> bool:
        return self.presence.host in self.people
