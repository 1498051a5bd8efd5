"""When Python's collector runs. It stops every table meanwhile: a full collection of 4,000 takes a second."""

import gc
from collections.abc import Callable

_YOUNG_OBJECTS = 10_000
"""Play makes no cycles, but at the default of 700 its ebb and flow would set off collections."""
_YOUNG_COLLECTIONS = 3
_LEAST_MIDDLE_COLLECTIONS = 3
_SOCKETS_PER_MIDDLE_COLLECTION = 400
"""So many, with their tables, are fewer objects than it takes to set one off."""


def tune(open_sockets: Callable[[], int]) -> None:
    """The more sockets, the longer a full collection is put off.

    Arrivals alone then start none. What departures leave behind does, once it is a little more than what is in use.
    """

    def set_thresholds(*_: object) -> None:
        middle_collections = _LEAST_MIDDLE_COLLECTIONS + open_sockets() // _SOCKETS_PER_MIDDLE_COLLECTION
        gc.set_threshold(_YOUNG_OBJECTS, _YOUNG_COLLECTIONS, middle_collections)

    # What is loaded by now stays for good, so the collector need never walk it again.
    gc.freeze()
    set_thresholds()
    gc.callbacks.append(set_thresholds)
