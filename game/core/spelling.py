"""Joiners: characters that are never seen, but spell Persian and Indic words, emoji and flags."""

import re

_JOINER = "[\u180e\u200c\u200d\U000e0020-\U000e007f]"
_JOINERS = re.compile(f"{_JOINER}+")
# Latin, Greek and Cyrillic letters, spaces and punctuation need none.
_JOINABLE = re.compile(r"[^\0-\u058f\u1e00-\u206f\s]")


def without_joiners(text: str) -> str:
    return _JOINERS.sub("", text)


def without_stray_joiners(text: str) -> str:
    """Keeps those that touch something that they can join. The rest came with pasted text."""

    def kept(run: re.Match[str]) -> str:
        return run[0] if _JOINABLE.search(text[: run.start()][-1:] + text[run.end() :][:1]) else ""

    return _JOINERS.sub(kept, text)


def is_printable(text: str) -> bool:
    """`str.isprintable` takes a joiner for a control character."""
    return without_joiners(text).isprintable()


def escaped(text: str) -> str:
    """Fit for one line of a terminal: each control character is written as its code."""
    return "".join(each if is_printable(each) else ascii(each)[1:-1] for each in text)
