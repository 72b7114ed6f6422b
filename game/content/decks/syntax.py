"""Turns a file's text into TOML tables, and says in plain words why it cannot."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from game.content.decks.limits import MAX_DEPTH
from game.content.decks.problem import DeckError, Problem, refusal
from game.content.decks.words import keyword, slug

# Strings and comments. An unclosed string matches too, so that no text is scanned twice.
_QUOTED = re.compile(
    r'("""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*)"
)
_LOOSE_KEY = re.compile(r"(^|[{,])( *+)(\w[\w -]*+)(?==)", re.MULTILINE)
_ODD_SPACE = re.compile(r"[^\S\n ]|[\u200b\ufeff]")
_CARD = re.compile(r"^ *+\[\[ *+card *+\]\]", re.MULTILINE)
_ENTRY = re.compile(r"^ *+\[\[ *+(?:card|passage) *+\]\]", re.MULTILINE)
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)


def plain(text: str) -> str:
    """Outside its strings, the text in lower case, with plain spaces and keys that TOML allows."""
    parts = _QUOTED.split(text)
    for index in range(0, len(parts), 2):
        code = _ODD_SPACE.sub(" ", parts[index]).lower()
        # The start of a later part is the middle of a line, where no key begins.
        lead = '"' if index else ""
        parts[index] = _LOOSE_KEY.sub(_tight_key, lead + code)[len(lead) :]
    return "".join(parts)


def _tight_key(match: re.Match[str]) -> str:
    return f"{match[1]}{match[2]}{keyword(match[3]).replace('-', '_')} "


def count_cards(text: str) -> int:
    return len(_CARD.findall(_bare(text)))


def tables(file: str, text: str) -> dict[str, Any]:
    """`text` has been through `plain`."""
    _check_depth(file, text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        whole = _explain(file, text, 0, error)
        by_card = DeckError(_card_by_card(file, text))
        raise by_card if by_card.problems else DeckError([whole]) from error


def _bare(text: str) -> str:
    """The same lines without strings and comments."""
    return _QUOTED.sub(lambda match: "\n" * match[0].count("\n"), text)


def _check_depth(file: str, text: str) -> None:
    """Before parsing, since tomllib recurses on brackets and is quadratic in a key's dots."""
    opened: list[int] = []
    header = 0
    for number, line in enumerate(_bare(text).split("\n"), 1):
        if is_header := not opened and line.lstrip().startswith("["):
            header = 0
        depth = opened[-1] if opened else header
        for sign in re.findall(r"[\[\]{}.,]", line):
            if sign in "[{.":
                depth += 1
                if sign != ".":
                    opened.append(depth)
            elif is_header:
                header = max(header, depth)
                opened.clear()
            else:
                if sign != "," and opened:
                    opened.pop()
                depth = opened[-1] if opened else header
            if depth > MAX_DEPTH:
                message = f"tables and lists are nested more than {MAX_DEPTH} levels deep"
                raise refusal(message, file, line=number)


def _card_by_card(file: str, text: str) -> Iterator[Problem]:
    """tomllib stops at its first error, so each card is parsed alone to find the others."""
    starts = [0, *(match.start() for match in _ENTRY.finditer(text))]
    lines_before = 0
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        part = text[start:end]
        try:
            tomllib.loads(part)
        except tomllib.TOMLDecodeError as error:
            yield _explain(file, part, lines_before, error)
        lines_before += part.count("\n")


def _explain(file: str, text: str, lines_before: int, error: Exception) -> Problem:
    lines = text.rstrip().split("\n")
    place = _PLACE.fullmatch(str(error))
    reason = place[1] if place else str(error)
    number = min(int(place[2]), len(lines)) if place and place[2] else len(lines)
    rest = lines[number - 1][int(place[3]) - 1 :] if place and place[3] else ""
    keys = re.findall(r"^ *+(\w++) *+=", "\n".join(lines[:number]), re.MULTILINE)
    return Problem(
        _cause(reason, lines[number - 1], rest),
        file,
        _card_in(text),
        keys[-1][:40] if keys and re.match(r" *+([\]{]|\w++ *+=)", lines[number - 1]) else "",
        lines_before + number,
    )


def _card_in(text: str) -> str:
    if _CARD.match(text):
        for key in ("id", "name"):
            if named := re.search(rf"^ *+{key} *+=([^#\n]+)", text, re.MULTILINE):
                return slug(named[1])
    return ""


def _cause(reason: str, line: str, rest: str) -> str:
    """`rest` is the line from where the parser stopped."""
    code = _bare(line)
    if re.search("[“”„«»\u2018’]", code) or ("Illegal character" in reason and "”" in line):
        return 'curly quotes cannot enclose text; type straight ones (")'
    if line.lstrip().startswith("```"):
        return "this line is Markdown and not TOML; delete it"
    if re.match("[–—−]", rest):
        return "a dash is not a minus sign; type a plain hyphen (-)"
    if re.search("overwrite|Duplicate|twice|mutate|redefine", reason):
        return (
            "a key is given twice (letter case, spaces and hyphens do not tell keys apart), "
            "or a [[card]] or [[passage]] line is missing above"
        )
    if "Unescaped" in reason or "hex value" in reason:
        return "a backslash in text must be doubled"
    if reason.startswith(("Illegal character '\\n'", "Unterminated", "Expected \"'")):
        return 'the text has no closing quote; text of several lines goes between """ and """'
    if reason == "Invalid value" and rest[:1].isalpha():
        return 'a word must be in quotes, as in "hand"; only true, false and numbers go without'
    if "initial character" in reason and rest.startswith("}"):
        return "there must be no comma before }"
    if not rest.strip() and "{" in code and re.search("inline table|initial character", reason):
        return "a { table } must close on its own line; only a [ list ] may run over several"
    if "Unclosed" in reason:
        return f"a comma or a closing {'}' if 'table' in reason else ']'} is missing here or above"
    if "Expected '='" in reason:
        return "a line must be written as key = value, or begin with # if it is a comment"
    return f"this is not valid TOML: {reason[0].lower()}{reason[1:120]}"
