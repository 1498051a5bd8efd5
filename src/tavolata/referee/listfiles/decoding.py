"""From the bytes that editors and spreadsheets save to text."""

import codecs
import re

from tavolata.referee.listfiles.ownlists import ListFileError

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = re.compile(r"\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|[\[{]\s*[\"{\[])", re.IGNORECASE)
# Left by copying from a chat or a terminal: the fence of a code block, and colour codes.
_WRAPPING = re.compile(r"^```\w*[ \t]*$|\x1b\[[0-9;]*m", re.MULTILINE)
_BINARY = re.compile("[\x00-\x08\x0e-\x1a]")


def decode(data: bytes) -> str:
    """The text with `\\n` line ends and no byte order mark."""
    try:
        text = _decode(data).replace("\ufeff", "").rstrip("\x00\x1a")
    except UnicodeDecodeError:
        raise ListFileError("unsupported_format") from None
    if _BINARY.search(text) or _OTHER_FORMATS.match(text):
        raise ListFileError("unsupported_format")
    return _WRAPPING.sub("", re.sub("\r{0,2}\n|[\r\u2028\u2029]", "\n", text))


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # With no mark, UTF-16 shows as a zero beside each Latin letter.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return data.decode(encoding)
    # Line by line, since a file that two programs have added to can be in both encodings.
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252")
