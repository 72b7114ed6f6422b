"""Turns a file's bytes into text, however an editor saved them."""

import codecs
import re

from game.content.decks.limits import MAX_LINE
from game.content.decks.problem import refusal

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# Quotes, dashes and the ellipsis are the same in Windows' code pages, and letters are not.
_LOCAL_LETTER = re.compile(rb"[^\x00-\x7f\x85\x91-\x94\x96\x97\xa0]")
_SAVE_AGAIN = "save it again as plain text in UTF-8"


def decode(file: str, data: bytes) -> str:
    text = _characters(file, data).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text or text.startswith("{\\rtf"):
        raise refusal(f"this is not plain text; {_SAVE_AGAIN}", file)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:
            message = f"the line has {len(line):,} characters, and the limit is {MAX_LINE:,}"
            raise refusal(message, file, line=number)
    return text


def _characters(file: str, data: bytes) -> str:
    if encoding := _wide_or_marked(data):
        try:
            return data.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError as error:
            message = f"this begins as {encoding.upper()} but is damaged; {_SAVE_AGAIN}"
            raise refusal(message, file) from error
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise refusal(f"this is not plain text; {_SAVE_AGAIN}", file) from error
        if not _LOCAL_LETTER.search(data):
            return data.decode("cp1252")
        raise refusal(
            "this is not UTF-8 but probably Windows-1252 or another code page, whose letters "
            f"cannot be told apart; {_SAVE_AGAIN}",
            file,
            line=data.count(b"\n", 0, error.start) + 1,
        ) from error


def _wide_or_marked(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # TOML begins with an ASCII character, which shows the byte order of unmarked UTF-16.
    if re.match(rb"[\t-~]\0", data):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"\0[\t-~]", data) else None
