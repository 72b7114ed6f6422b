import re
import tomllib

import pytest
from msgspec import inspect as types

from game.content.decks import limits
from game.content.decks.problem import MAX_PROBLEMS, DeckError
from game.content.decks.reading import parse
from game.content.decks.shapes import Reader, choices, type_of, words
from game.spellsaga.cards.deck import MAX_CARDS
from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Card, Face
from game.spellsaga.cards.passages import MAX_PASSAGES, Passage
from game.spellsaga.cards.terms import Condition, Rule
from game.spellsaga.rules.flow import MAX_EFFECTS
from tests.paths import ROOT

DOCS = ROOT / "docs"
GUIDE = (DOCS / "decks.md").read_text("utf-8")
FILES = {path.name: path.read_bytes() for path in (DOCS / "example-deck").glob("*.toml")}


def section(title):
    return GUIDE.partition(f"\n## {title}\n")[2].partition("\n#")[0]


def vocabulary(wanted, seen):
    for option in choices(wanted):
        if isinstance(option, types.VarTupleType):
            yield from vocabulary(option.item_type, seen)
        elif not isinstance(option, types.StructType):
            yield from words([option])
        elif option.cls not in seen:
            seen.add(option.cls)
            if option.tag is None or issubclass(option.cls, Face):
                yield from filter(None, [option.tag, *(part.encode_name for part in option.fields)])
            for part in option.fields:
                yield from vocabulary(part.type, seen)


def test_every_field_and_keyword_is_in_the_guide():
    needed = {*vocabulary(type_of(Card), set()), *vocabulary(type_of(Passage), set())}
    assert {"regenerating", "anticlockwise", "per"} < needed
    assert needed - set(re.findall(r"`([\w-]+)`", GUIDE)) == set()


@pytest.mark.parametrize(
    ("title", "union"), [("Effects", Effect), ("Conditions", Condition), ("Rules", Rule)]
)
def test_every_term_has_a_row_whose_example_is_read_and_shows_every_option(title, union):
    reader, shown = Reader(), {}
    for example in re.findall(r"^\| `(\{.*?\})` \|", section(title), re.MULTILINE):
        table = tomllib.loads(f"term = {example}")["term"]
        shown[type(reader.read(table, type_of(union), example))] = list(table)
    assert reader.problems == []
    for term in choices(type_of(union)):
        assert sorted(shown[term.cls]) == sorted([term.tag, *(p.name for p in term.fields[1:])])


def test_the_guides_cards_can_join_the_example_deck():
    snippets = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
    deck = parse({**FILES, "guide.toml": "\n".join(snippets).encode()})
    before = parse(FILES)
    added = len(deck.cards) - len(before.cards), len(deck.passages) - len(before.passages)
    assert added == (len(snippets) - 1, 1)


def test_the_guides_problem_is_the_real_one():
    typo = FILES["more-cards.toml"].replace(b'"source"', b'"sorce"')
    with pytest.raises(DeckError) as caught:
        parse({**FILES, "more-cards.toml": typo})
    assert f"\n{caught.value}\n" in GUIDE


def test_the_guide_states_the_real_limits():
    stated = re.findall(r"\| ([\d,]+)(?: MB)? \|$", section("Limits"), re.MULTILINE)
    assert [int(number.replace(",", "")) for number in stated] == [
        MAX_CARDS,
        MAX_PASSAGES,
        limits.MAX_FILES,
        limits.MAX_BYTES / 2**20,
        limits.MAX_LINE,
        limits.MAX_DEPTH,
        limits.MAX_PICTURE_BYTES / 2**20,
        limits.MAX_PICTURE_PIXELS,
        limits.MAX_PICTURE_SIDE,
        MAX_PROBLEMS,
        MAX_EFFECTS,
    ]
