"""What one table holds at most, and how long it waits for people."""

MAX_PLAYERS = 32
MAX_PEOPLE = 64
"""Players and spectators together."""
MAX_SCREENS = 8
MAX_SCORES = 32
"""The lines of the evening's score, which every view of the room carries."""
MAX_NAME = 20
MAX_SOCKETS_PER_DEVICE = 4
MAX_VISITORS = 64
"""Sockets of those who have not joined yet. They are counted apart, so they can never crowd out a player."""
MAX_LOG_BYTES = 16 * 1024 * 1024
MAX_LOG_BYTES_TO_START = 12 * 1024 * 1024
"""The rest is for the game that has begun."""
MAX_LOG_BYTES_FOR_LISTS = 8 * 1024 * 1024
"""A host who keeps changing them can still play. Applause stops here too."""
MAX_LISTS_BYTES = 128 * 1024 * 1024
"""The own lists of all the tables in memory, as `referee.memory_for` counts them."""
LARGE_LISTS_BYTES = 1024 * 1024
MAX_LARGE_LISTS_BYTES = 96 * 1024 * 1024
"""Large lists stop here, so that a few tables cannot leave a family no room for theirs."""
MAX_BROUGHT_WORDS = 500
"""Of those that a host's earlier tables have voted in."""
MAX_VOTES_SHOWN = 100
"""The latest words voted in at a table, which its host is sent."""
MAX_WAITING_BYTES = 64 * 1024
"""Once this much of one socket's is waiting for its table, its next message is refused."""
REMEMBERED_IDS = 16
"""How many of a device's last requests are recognised if they come again."""

AWAY_SECONDS = 5
"""A reload takes less. After it, a game with no clock no longer waits for that seat for ever."""
LONG_GONE_SECONDS = 60
"""A vote or a challenge does not wait for somebody who had been away for this long when it began."""
HOST_AWAY_SECONDS = 15
RETURN_SECONDS = 10
"""Added to all three after a restart, when every phone has to find the server again."""
SUSPENDED_SECONDS = 5
"""A process that has stood still for this long treats its tables as after a restart."""
ABANDONED_SECONDS = 30
"""The clock of a seat that is away, in a game that has none."""
SLOW_PACE_FACTOR = 2
"""How many times the usual time a seat gets when its pace is not the normal one."""
CURTAIN_SECONDS = 20
"""The longest that a clock waits for a shared device to reach its player."""
CLAIM_SECONDS = 120
"""How long a claim outlives the last socket of its device."""
WRONG_RETURN_CODES = 10
"""In a minute, at one table."""
MISSES_BEFORE_BOT = 2
MISSES_BEFORE_PAUSE = 2
"""For each player, with no move between them."""


def waiting_bytes(size: int) -> int:
    """What a message counts for while it waits. A socket's whole burst of small ones fits."""
    return max(size, 512)


BOT_REACTION_SECONDS = 2
"""A bot reacts once the screens have shown what it reacts to."""
BOT_QUIET_SECONDS = 45
"""After that no bot of the table reacts for this long, unless the game ends."""
