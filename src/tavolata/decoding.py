"""From the bytes that editors, shells and spreadsheets save to text."""

import chardet

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman")


def text_of(data: bytes) -> str:
    """Raises `UnicodeDecodeError` if the bytes are not text."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    # It names no encoding for text that starts like a picture, as `BMW` does.
    return data.decode(found["encoding"] or "utf-8")
