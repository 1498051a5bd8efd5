"""Tells what kind of file a host has given, and reads it."""

from tavolata.referee.listfiles.decoding import decode
from tavolata.referee.listfiles.delimited import looks_like_table, read_rows
from tavolata.referee.listfiles.grid import read_grid
from tavolata.referee.listfiles.ownlists import MAX_FILE_BYTES, ListFileError, OwnList, gather
from tavolata.referee.listfiles.plaintext import read_text
from tavolata.referee.listfiles.workbook import is_workbook, read_workbook


def read_lists(data: bytes, filename: str = "") -> list[OwnList]:
    """The lists in a text, CSV or xlsx file (docs/own-lists.md). Pasted text has no file name.

    Raises `ListFileError`, and nothing else, whatever the bytes are.
    """
    if len(data) > MAX_FILE_BYTES:
        raise ListFileError("too_large", limit=MAX_FILE_BYTES // 1024)
    if is_workbook(data):
        return _refuse_if_empty(gather(read_workbook(data)))
    text = decode(data)
    is_table = filename.lower().endswith((".csv", ".tsv")) or looks_like_table(text)
    findings = read_grid(read_rows(text)) if is_table else read_text(text)
    return _refuse_if_empty(gather(findings))


def _refuse_if_empty(lists: list[OwnList]) -> list[OwnList]:
    if not lists:
        raise ListFileError("empty")
    return lists
