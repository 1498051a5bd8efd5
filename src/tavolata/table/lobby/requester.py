"""What a command is told of the live table: who sent it, and who is there."""

from msgspec import Struct

from tavolata.table.lobby.errors import not_host, stand_in


class Presence(Struct, frozen=True, gc=False):
    connected: tuple[int, ...] = ()
    """The people whose device has a socket open."""
    human_seats: tuple[int, ...] = ()
    """The seats, by place, that a person is playing: no bot's, and nobody's who is away."""
    voting_seats: tuple[int, ...] = ()
    """The same, and those whose people have not been gone for long."""
    host: int | None = None
    """The host or, while they are away, the player who acts for them."""
    is_host_away: bool = False
    """`host` is a stand-in."""
    is_attended: bool = False
    """Somebody is there for whom the clock should run."""
    changes_in: float | None = None
    """Seconds until somebody who has just dropped counts as away, or as long gone."""


class Requester(Struct, frozen=True, gc=False):
    """The device behind a request."""

    key: str
    people: tuple[int, ...]
    presence: Presence

    @property
    def is_host(self) -> bool:
        """The real one."""
        return self.presence.host in self.people and not self.presence.is_host_away

    @property
    def is_stand_in(self) -> bool:
        return self.presence.host in self.people and self.presence.is_host_away

    def require_host(self, *, or_stand_in: bool = False) -> None:
        if self.is_stand_in:
            if not or_stand_in:
                raise stand_in()
        elif not self.is_host:
            raise not_host()
