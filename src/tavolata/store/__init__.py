"""The event log. Private to the server."""

from tavolata.store.contract import DamagedError, Row, Store, StoreError

__all__ = ["DamagedError", "Row", "Store", "StoreError"]
