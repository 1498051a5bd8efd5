"""Loading that threads share."""

from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def once(load: Callable[P, T]) -> Callable[P, T]:
    """`functools.cache`, but a thread that asks while another is loading waits for that result."""
    loaded: Callable[..., T] = cache(load)
    lock = Lock()

    @cache
    @wraps(load)
    def shared(*arguments: Any, **named: Any) -> T:
        with lock:
            return loaded(*arguments, **named)

    return cast(Callable[P, T], shared)
