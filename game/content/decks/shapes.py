"""Turns TOML values into the game's structs, led by their types alone."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import inspect as types

from game.content.decks.problem import MAX_PROBLEMS, Problem, below
from game.content.decks.words import advice, fold, guess, keyword, slug, tidy
from game.core.errors import quoted
from game.core.spelling import without_joiners
from game.spellsaga.cards.faces import Face
from game.spellsaga.cards.terms import Cards, Count, Pile, Tally

type_of = cache(types.type_info)
_PILES = {pile.value: pile for pile in Pile}
_TALLIES = {tally.value: tally for tally in Tally}


class Reader:
    """Notes every problem and goes on. Once there is one, what it returns is incomplete."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def refuse(self, field: str, message: str) -> None:
        self.problems.append(Problem(message, field=field))

    def keyed(self, table: Mapping[str, object], field: str) -> dict[str, object]:
        """The table, with its keys spelled as the structs' fields are."""
        typed: dict[str, str] = {}
        for key in table:
            name = keyword(key).replace("-", "_")
            if (first := typed.setdefault(name, key)) != key:
                message = f"{quoted(first)} and {quoted(key)} are the same key, given twice"
                self.refuse(below(field, name[:40]), message)
        return {name: table[key] for name, key in typed.items()}

    def read(self, value: object, wanted: types.Type, field: str) -> Any:  # noqa: ANN401
        if len(self.problems) > MAX_PROBLEMS:
            return None
        if isinstance(wanted, types.VarTupleType):
            return self._list(value if isinstance(value, list) else [value], wanted, field)
        options = choices(wanted)
        structs = [option for option in options if isinstance(option, types.StructType)]
        if isinstance(value, dict) and structs:
            return self.table(self.keyed(value, field), structs, field)
        if isinstance(value, str):
            return self._word(value, options, field)
        for option in options:
            if isinstance(option, types.BoolType) and isinstance(value, bool):
                return value
            if isinstance(option, types.IntType) and type(value) is int and _fits(value, option):
                return value
        return self._mismatch(value, options, field)

    def table(
        self, table: dict[str, object], structs: list[types.StructType], field: str
    ) -> object:
        if issubclass(structs[0].cls, Face):
            return self._face(table, structs, field)
        if structs[0].tag is None:
            return self._struct(table, structs[0], field)
        return self._term(table, structs, field)

    def _list(self, values: list[object], wanted: types.VarTupleType, field: str) -> object:
        if len(values) < (least := wanted.min_length or 0):
            self.refuse(field, f"the list needs at least {least}, and has {len(values)}")
        if wanted.max_length is not None and len(values) > wanted.max_length:
            self.refuse(field, f"the list holds at most {wanted.max_length}, and has {len(values)}")
        return tuple(
            self.read(value, wanted.item_type, f"{field}[{number}]")
            for number, value in enumerate(values, 1)
        )

    def _face(self, table: dict[str, object], kinds: list[types.StructType], field: str) -> object:
        by_tag = {str(kind.tag): kind for kind in kinds}
        tag = table.pop("type", kinds[0].tag if len(kinds) == 1 else None)
        if tag is None:
            typo = guess("type", table).replace("did you mean", "is it misspelt as")
            self.refuse(below(field, "type"), f"it is missing{typo or advice('', by_tag)}")
        elif (word := keyword(str(tag))) not in by_tag:
            message = f"{quoted(str(tag))} is not a type that can stand here{advice(word, by_tag)}"
            self.refuse(below(field, "type"), message)
        else:
            name = table.get("name")
            if "id" not in table and isinstance(name, str) and tidy(name) and not slug(name):
                self.refuse(below(field, "id"), "the name has no letters to make one of; give one")
            # A name that is missing or not text has a problem of its own.
            table.setdefault("id", slug(str(name)) or "card")
            return self._struct(table, by_tag[word], field)
        return None

    def _term(self, table: dict[str, object], terms: list[types.StructType], field: str) -> object:
        by_tag = {str(term.tag).replace("-", "_"): term for term in terms}
        verbs = [key for key in table if key in by_tag]
        if len(verbs) > 1:
            both = " and ".join(map(quoted, verbs))
            self.refuse(field, f"{both} are in one table; give each a {{ table }} of its own")
        elif not verbs:
            others = {part.name for term in terms for part in term.fields[1:]}
            word = next((key for key in table if key not in others), "")
            said = f"{quoted(word)} is not" if word else "the table has no key that is"
            self.refuse(field, f"{said} a word that can stand here{advice(word, by_tag)}")
        elif (term := by_tag[verbs[0]]).fields:
            return self._struct(table, term, field, verbs[0])
        elif table.pop(verbs[0]) is True:
            return self._struct(table, term, field)
        else:
            self.refuse(below(field, verbs[0]), f'it takes no value; write "{term.tag}" alone')
        return None

    def _struct(
        self, table: dict[str, object], struct: types.StructType, field: str, verb: str = ""
    ) -> object:
        parts = {part.encode_name: part for part in struct.fields}
        if verb:
            parts = {verb: struct.fields[0], **{part.name: part for part in struct.fields[1:]}}
        before, values, misspelt = len(self.problems), {}, ""
        for key, value in table.items():
            if key in parts:
                values[parts[key].name] = self.read(value, parts[key].type, below(field, key))
            elif len(self.problems) <= MAX_PROBLEMS:
                known = [*parts, "copies"] if not field and struct.tag else list(parts)
                owner = struct.tag or struct.cls.__name__.lower()
                misspelt += guess(key, known)
                message = f"{quoted(key)} is not a key of this {owner} table{advice(key, known)}"
                self.refuse(below(field, key[:40]), message)
        for key, part in parts.items():
            if part.required and key not in table and f"'{key}'" not in misspelt:
                self.refuse(below(field, key), f"it is missing; give {_described(part.type)}")
        complete = len(self.problems) == before and before <= MAX_PROBLEMS
        return struct.cls(**values) if complete else None

    def _word(self, text: str, options: list[types.Type], field: str) -> object:
        if isinstance(options[0], types.StrType):
            return self._text(text, options[0], field)
        word, known = keyword(text), words(options)
        if word in known:
            return known[word]
        for option in options:
            match option:
                case types.IntType() if re.fullmatch(r"[+-]?[0-9]{1,9}", text.strip()):
                    return self.read(int(text), option, field)
                case types.BoolType() if word in ("true", "false"):
                    return word == "true"
                case types.StructType(cls=cls) if cls is Cards:
                    return self._cards(text, field)
                case types.StructType(cls=cls) if cls is Count:
                    return Count(_TALLIES.get(word) or self._cards(text, field))
                case types.StructType(tag=tag, cls=cls) if tag == word and cls.__struct_fields__:
                    self.refuse(field, f"'{tag}' needs a value, as in {{ {tag} = ... }}")
                    return None
        terms = [o for o in options if isinstance(o, types.StructType) and o.tag]
        tags = [str(term.tag) for term in terms if not issubclass(term.cls, Face)]
        if tags or known:
            hint = advice(word, tags or known)
            self.refuse(field, f"{quoted(text)} is not a word that can stand here{hint}")
        else:
            self._mismatch(text, options, field)
        return None

    def _cards(self, text: str, field: str) -> Cards:
        if pile := _PILES.get(keyword(text)):
            return Cards(pile)
        card = next(part for part in struct_of(Cards).fields if part.name == "card")
        return Cards(card=self.read(text, card.type, field))

    def _text(self, text: str, wanted: types.StrType, field: str) -> str:
        clean = fold(text) if wanted.pattern else tidy(text)
        if wanted.max_length is not None and len(clean) > wanted.max_length:
            clean = tidy(without_joiners(text))  # what cannot be seen is no reason to refuse it
        if wanted.max_length is not None and len(clean) > wanted.max_length:
            self.refuse(
                field, f"it has {len(clean)} characters, and the limit is {wanted.max_length}"
            )
        elif wanted.pattern and not re.search(wanted.pattern, clean):
            rule = "one word of letters, digits and hyphens"
            several = '; write several as ["one", "two"]' if "," in text else ""
            self.refuse(field, f"{quoted(text)} is not {rule}{several}")
        elif len(clean) < (wanted.min_length or 0):
            self.refuse(field, "it is empty")
        return clean

    def _mismatch(self, value: object, options: list[types.Type], field: str) -> None:
        match value:
            case dict() | list():
                given = "a table" if isinstance(value, dict) else "a list"
            case str():
                given = quoted(value)
            case _:
                given = str(value).lower()[:40]
        self.refuse(field, f"it must be {_described(types.UnionType(tuple(options)))}, not {given}")


def choices(wanted: types.Type) -> list[types.Type]:
    """What a value may be. TOML has no `None`: the key is left out."""
    if isinstance(wanted, types.UnionType):
        return [option for member in wanted.types for option in choices(member)]
    return [] if isinstance(wanted, types.NoneType) else [wanted]


def struct_of(cls: type) -> types.StructType:
    struct = type_of(cls)
    assert isinstance(struct, types.StructType)
    return struct


def words(options: list[types.Type]) -> dict[str, object]:
    """The bare words that stand for a value, without the shorthands."""
    known: dict[str, object] = {}
    for option in options:
        if isinstance(option, types.EnumType):
            known |= {member.value: member for member in option.cls}
        elif isinstance(option, types.LiteralType):
            known |= {str(value): value for value in option.values}
        elif isinstance(option, types.StructType) and option.tag and not option.fields:
            known[str(option.tag)] = option.cls()
    return known


def _fits(number: int, wanted: types.IntType) -> bool:
    return (wanted.ge is None or number >= wanted.ge) and (wanted.le is None or number <= wanted.le)


def _described(wanted: types.Type) -> str:
    return " or ".join(dict.fromkeys(map(_kind, choices(wanted))))


def _kind(option: types.Type) -> str:
    match option:
        case types.IntType(ge=low, le=high):
            return f"a whole number from {low} to {high}"
        case types.BoolType():
            return "true or false"
        case types.StrType():
            return "text in quotes"
        case types.VarTupleType():
            return "a [ list ]"
        case types.StructType(cls=cls):
            return "a pile, a card's id or a { table }" if cls is Cards else "a { table }"
    return f"one of the words {', '.join(words([option]))}"
