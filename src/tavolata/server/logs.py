"""Structured logs: one line an event, with every value quoted so that none can forge a line."""

import json
import logging
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}
_MOST_FILE_BYTES = 1024 * 1024


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = {name: value for name, value in vars(record).items() if name not in _STANDARD}
        if record.exc_info:
            fields["traceback"] = self.formatException(record.exc_info)
        level, event = record.levelname.lower(), record.getMessage()
        if self._as_json:
            return json.dumps({"time": moment, "level": level, "event": event, **fields}, default=str)
        pairs = (f"{name}={json.dumps(value, default=str)}" for name, value in fields.items())
        return " ".join((moment[11:19], level, json.dumps(event)[1:-1], *pairs))


def start_logging(level: str, *, as_json: bool, file: Path | None = None) -> None:
    """To standard error, unless a file is given."""
    handler = RotatingFileHandler(file, "a", _MOST_FILE_BYTES, 1, "utf-8") if file else logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json=as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("tavolata").setLevel(level.upper())
