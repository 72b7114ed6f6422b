"""Turns the files of a deck into a checked `Deck`."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import inspect as types
from msgspec.structs import replace

from game.content.decks import checks, passage_checks, supply, syntax
from game.content.decks.decoding import decode
from game.content.decks.limits import MAX_BYTES, check_sizes
from game.content.decks.problem import MAX_PROBLEMS, DeckError, Problem, refusal
from game.content.decks.shapes import Reader, choices, struct_of, type_of
from game.content.decks.words import advice, fold, slug
from game.core.errors import quoted
from game.spellsaga.cards.deck import MAX_CARDS, Deck
from game.spellsaga.cards.faces import Card, Place
from game.spellsaga.cards.kits import MAX_KITS, Kit
from game.spellsaga.cards.passages import MAX_PASSAGES, Passage

FORMAT = 1
MAIN_FILE = "deck.toml"
_HEADING = ("format", "name", "blurb", "recalls", "guests")
_Copies = Annotated[int, msgspec.Meta(ge=1, le=MAX_CARDS)]


def is_deck_file(name: str) -> bool:
    """Editors and macOS leave hidden files beside the real ones."""
    return name.lower().endswith(".toml") and not name.startswith((".", "~$"))


def parse(files: Mapping[str, bytes], origin: str = "") -> Deck:
    """`files` are the folder's, by name. Raises `DeckError`."""
    names = _in_order(files)
    check_sizes({name: len(files[name]) for name in names})
    draft = _Draft(sum(len(files[name]) for name in names))
    texts = {}
    for name in names:
        try:
            texts[name] = syntax.plain(decode(name, files[name]))
        except DeckError as error:
            draft.lose(error)
    _check_count(sum(map(syntax.count_cards, texts.values())))
    for name, text in texts.items():
        try:
            tables = syntax.tables(name, text)
        except DeckError as error:
            draft.lose(error)
        else:
            draft.add_file(name, tables)
        if len(draft.problems) > MAX_PROBLEMS:
            raise DeckError(draft.problems)
    return draft.finish(origin)


def _in_order(files: Mapping[str, bytes]) -> list[str]:
    main = [name for name in files if name.lower() == MAIN_FILE]
    if len(main) > 1:
        raise refusal(f"{' and '.join(sorted(main))} differ only in letter case; keep one")
    if not main:
        raise refusal("the file is missing, and every deck needs it", MAIN_FILE)
    others = [name for name in files if is_deck_file(name) and name not in main]
    return main + sorted(others, key=lambda name: (fold(name[: -len(".toml")]), name))


def _check_count(cards: int, file: str = "") -> None:
    if cards > MAX_CARDS:
        raise refusal(f"the deck has more than {MAX_CARDS:,} cards, which is the limit", file)


class _Draft:
    """A deck as far as it has been read."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.problems: list[Problem] = []
        self.heading: dict[str, Any] = {}
        self.cards: list[Card] = []
        self.count = 0  # with the cards that could not be read
        self.files: dict[str, list[str]] = {}  # by id, and likewise
        self.originals: dict[str, str] = {}  # of copies
        self.groups: dict[str, str] = {}  # each as it was first spelled
        self.knows_every_id = True
        self.passages: list[Passage] = []
        self.sources: list[tuple[str, int]] = []  # each passage's file, and its number there
        self.kits: list[Kit] = []
        self.kit_files: dict[str, str] = {}  # by id

    def lose(self, error: DeckError) -> None:
        self.problems += error.problems
        self.knows_every_id = False

    def add_file(self, file: str, tables: dict[str, object]) -> None:
        reader = Reader()
        top = reader.keyed(tables, "")
        cards = top.pop("card", [])
        cards = cards if isinstance(cards, list) else [cards]
        passages = top.pop("passage", [])
        passages = passages if isinstance(passages, list) else [passages]
        self._add_kits(file, top.pop("kit", []), reader)
        if file.lower() == MAIN_FILE:
            self._read_heading(file, top, reader)
        for key in list(top)[:MAX_PROBLEMS]:
            self.knows_every_id = False
            if key in _HEADING:
                reader.refuse(
                    key, f"it belongs at the top of {MAIN_FILE}, or below a [[card]] line"
                )
            else:
                hint = advice(key, ["card", "passage", "kit", *_HEADING])
                reader.refuse(key[:40], f"{quoted(key)} cannot stand outside a [[card]]{hint}")
        if not all(isinstance(card, dict) for card in cards):
            reader.refuse("card", "each card must be a table that begins with a [[card]] line")
        if not all(isinstance(passage, dict) for passage in passages):
            reader.refuse("passage", "each must be a table that begins with a [[passage]] line")
        self.problems += [problem._replace(file=file) for problem in reader.problems]
        _check_count(self.count + len(cards), file)
        for number, card in enumerate(cards, 1):
            if isinstance(card, dict) and len(self.problems) <= MAX_PROBLEMS:
                self._add_card(file, number, card)
        if len(self.passages) + len(passages) > MAX_PASSAGES:
            message = f"the deck has more than {MAX_PASSAGES:,} passages, which is the limit"
            raise refusal(message, file)
        for number, passage in enumerate(passages, 1):
            if isinstance(passage, dict) and len(self.problems) <= MAX_PROBLEMS:
                self._add_passage(file, number, passage)

    def _read_heading(self, file: str, top: dict[str, object], reader: Reader) -> None:
        version = top.pop("format", None)
        if type(version) is int and version > FORMAT:
            # Its other problems would be this version's ignorance.
            message = f"the deck needs a newer version of Two Sagas; this one reads format {FORMAT}"
            raise refusal(message, file, "format")
        if str(version).strip() != str(FORMAT):
            reader.refuse("format", f"the file must begin with format = {FORMAT}")
        for part in struct_of(Deck).fields:
            if part.name in _HEADING and part.name in top:
                self.heading[part.name] = reader.read(top.pop(part.name), part.type, part.name)
        if "name" not in self.heading:
            reader.refuse("name", "it is missing; give it above the first [[card]]")

    def _add_card(self, file: str, number: int, typed: dict[str, object]) -> None:
        reader = Reader()
        table = reader.keyed(typed, "")
        copies = reader.read(table.pop("copies", 1), type_of(_Copies), "copies") or 1
        self.count += copies
        _check_count(self.count, file)
        label = slug(str(table.get("id", table.get("name", "")))) or f"number {number}"
        kinds = [kind for kind in choices(type_of(Card)) if isinstance(kind, types.StructType)]
        card = reader.table(table, kinds, "")
        ids = [label, *(f"{label}-{copy}" for copy in range(2, copies + 1))]
        if copies > 1 and len(ids[-1]) > 40:
            reader.refuse("id", "it is too long to take the numbers of its copies")
        for name in ids:
            self.files.setdefault(name, []).append(file)
            self.originals.setdefault(name, label)
        self.problems += [problem._replace(file=file, card=label) for problem in reader.problems]
        if isinstance(card, Place) and card.group:
            card = replace(card, group=self.groups.setdefault(fold(card.group), card.group))
        if isinstance(card, Card) and not reader.problems:
            # Copies cost the engine and a save as much as cards that are written out.
            self.size += (copies - 1) * len(msgspec.msgpack.encode(card))
            if self.size > MAX_BYTES:
                message = "with these copies written out the deck is over the limit of 1 MB"
                raise DeckError([Problem(message, file, label, "copies")])
            self.cards.append(card)
            self.cards += [replace(card, id=id_, picture=card.picture or label) for id_ in ids[1:]]

    def _add_kits(self, file: str, typed: object, outer: Reader) -> None:
        tables: list[Any] = typed if isinstance(typed, list) else [typed]
        if not all(isinstance(table, dict) for table in tables):
            outer.refuse("kit", "each must be a table that begins with a [[kit]] line")
            return
        if len(self.kits) + len(tables) > MAX_KITS:
            outer.refuse("kit", f"a deck offers at most {MAX_KITS} kits")
            return
        for number, each in enumerate(tables, 1):
            reader = Reader()
            table = reader.keyed(each, "")
            label = slug(str(table.get("id", table.get("name", ""))))
            table.setdefault("id", label or f"kit-{len(self.kits) + 1}")
            kit = reader.read(table, type_of(Kit), "")
            label = label or f"number {number}"
            self.problems += [each._replace(file=file, kit=label) for each in reader.problems]
            if not reader.problems:
                self.kits.append(kit)
                self.kit_files[kit.id] = file

    def _add_passage(self, file: str, number: int, typed: dict[str, object]) -> None:
        reader = Reader()
        passage = reader.read(typed, type_of(Passage), "")
        about = slug(str(typed.get("card", "")))
        self.problems += [
            problem._replace(file=file, card=about, passage=number) for problem in reader.problems
        ]
        if not reader.problems:
            self.passages.append(passage)
            self.sources.append((file, number))

    def finish(self, origin: str) -> Deck:
        if self.problems:
            # With cards missing, the checks of the whole deck would only mislead.
            ids = self.files if self.knows_every_id else None
            found = checks.problems_of_part(self.cards, ids)
        else:
            passages = tuple(passage_checks.respelled(each, self.cards) for each in self.passages)
            deck = Deck(cards=tuple(self.cards), origin=origin, passages=passages, **self.heading)
            deck = replace(deck, kits=tuple(self.kits))
            if not (found := checks.problems(deck) or checks.with_each_kit(deck, supply.shortages)):
                return deck
        raise DeckError([*self.problems, *dict.fromkeys(self._placed(found))])

    def _placed(self, problems: list[Problem]) -> Iterator[Problem]:
        for problem in problems:
            if problem.passage:
                file, number = self.sources[problem.passage - 1]
                yield problem._replace(file=file, passage=number)
                continue
            if problem.kit and not problem.card:
                yield problem._replace(file=self.kit_files[problem.kit])
                continue
            file = " and ".join(dict.fromkeys(self.files.get(problem.card, [MAIN_FILE])))
            card = self.originals.get(problem.card, problem.card)
            yield problem._replace(file=file, card=card)
