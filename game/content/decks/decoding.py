"""Turns a file's bytes into text, however an editor saved them."""

import math
import re

from charset_normalizer import CharsetMatch, from_bytes

from game.content.decks.limits import MAX_LINE
from game.content.decks.problem import refusal

_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "utf_16_le", "utf_16_be"]  # likeliest first
# Quotes, dashes and the ellipsis are the same in Windows' code pages, and letters are not.
_LOCAL_LETTER = re.compile(rb"[^\x00-\x7f\x85\x91-\x94\x96\x97\xa0]")
_SAVE_AGAIN = "save it again as plain text in UTF-8"


def decode(file: str, data: bytes) -> str:
    # No threshold, and not `best()`: they take a short file of emoji or ruled lines for noise.
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    found = min(readings, key=_unlike_toml, default=None)
    is_certain = found is not None and (found.bom or found.encoding == "utf_8")
    if not is_certain and b"\0" not in data and _LOCAL_LETTER.search(data):
        raise refusal(
            "this is not UTF-8 but probably Windows-1252 or another code page, whose letters "
            f"cannot be told apart; {_SAVE_AGAIN}",
            file,
            line=data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1,
        )
    text = str(found).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if found is None or "\0" in text or text.startswith("{\\rtf"):
        raise refusal(f"this is not plain text, or is damaged; {_SAVE_AGAIN}", file)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:
            message = f"the line has {len(line):,} characters, and the limit is {MAX_LINE:,}"
            raise refusal(message, file, line=number)
    return text


def _unlike_toml(reading: CharsetMatch) -> tuple[bool, bool, int]:
    text = str(reading)
    return "\0" in text, not text[:1].isascii(), _ENCODINGS.index(reading.encoding)
