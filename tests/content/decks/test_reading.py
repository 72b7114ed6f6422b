import pickle
import time
import unicodedata

import pytest

from game.content.decks.limits import MAX_FILES
from game.content.decks.problem import MAX_PROBLEMS, DeckError
from game.content.decks.reading import parse
from game.spellsaga.cards.effects import Attack, Cycle, Draw, Enact, Into, Span, Stay, Take
from game.spellsaga.cards.faces import Enemy, Item
from game.spellsaga.cards.terms import Can, Cards, Count, Pile, Right, Tally
from tests.paths import EXAMPLE

FILES = {path.name: path.read_bytes() for path in EXAMPLE.glob("*.toml")}
RAT = '[[card]]\nname = "Rat"\ntype = "enemy"\nattack = 1\narmor = 1\n'
EEL = """[[card]]
name = "Müller's Eel"
type = "enemy"
tags = ["très-long"]
attack = 1
armor = 1
prose = "It is café au lait."
trigger = [{ when = "turn-end", needs = [{ have = { tag = "très-long" } }], do = [{ heal = 1 }] }]

[[card]]
name = "Gull"
type = "hero"
cost = 1
item_limit = 1
regenerating = true
"""


def read(text):
    return parse({**FILES, "x.toml": text.encode() if isinstance(text, str) else text})


def problems(text):
    with pytest.raises(DeckError) as caught:
        read(text)
    return [str(problem) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("typed", "effect"),
    [
        ('[{ draw = 2, to = "source" }]', Draw(2, Into.SOURCE)),
        ("{ draw = 2 }", Draw(2)),
        ('"stay"', Stay()),
        ("{ stay = true }", Stay()),
        ('{ cycle = "hand" }', Cycle(Cards(Pile.HAND))),
        ('{ take = "Flare Pistol" }', Take(Cards(card="flare-pistol"))),
        ('{ attack = "story" }', Attack(Count(Tally.STORY))),
        ('{ attack = "hand" }', Attack(Count(Cards(Pile.HAND)))),
        ('{ attack = "3" }', Attack(3)),
        ('{ attack = { of = "rat", per = 2 } }', Attack(Count(Cards(card="rat"), per=2))),
        ('{ take = { pile = "deck", count = "all" } }', Take(Cards(Pile.DECK, count="all"))),
        ('{ lasts = "battle", rule = { can = "sing" } }', Enact(Can(Right.SING), Span.BATTLE)),
    ],
)
def test_a_term_or_its_shorthand_is_read(typed, effect):
    assert read(f"{RAT}prize = {typed}")["rat"].prize == (effect,)


def test_further_faces_need_no_type_or_id():
    deck = parse(FILES)
    item, (stage,) = deck["waiting-boy"].item, deck["drowned-pilot"].stage
    assert (type(item), item.id, type(stage), stage.id) == (Item, "oilskin", Enemy, "the-undertow")


def test_copies_are_numbered_and_share_a_picture():
    rats = [(card.id, card.picture or card.id) for card in read(RAT + "copies = 3").cards[-3:]]
    assert rats == [("rat", "rat"), ("rat-2", "rat"), ("rat-3", "rat")]


def test_the_main_file_comes_first_and_the_rest_by_name():
    extra = {f"{name}.TOML": RAT.replace("Rat", name).encode() for name in ("C", "a", ".hidden")}
    ids = [card.id for card in parse({**extra, **FILES, "notes.txt": b"\xff"}).cards]
    assert (ids[0], ids[8:11]) == ("the-keeper", ["a", "c", "wrack-crab"])


@pytest.mark.parametrize(
    "typed",
    [
        pytest.param(EEL.encode("utf-8-sig"), id="bom"),
        pytest.param(EEL.replace("\n", "\r\n"), id="crlf"),
        pytest.param(EEL.replace("\n", "\r"), id="cr"),
        pytest.param(unicodedata.normalize("NFD", EEL), id="nfd"),
        *(pytest.param(EEL.encode(f"utf-{e}"), id=e) for e in ("16", "16-le", "16-be", "32")),
        pytest.param(EEL.replace("[[card]]", "[[ Card ]]", 1), id="header"),
        pytest.param(EEL.replace("true", "True").replace("heal", "HEAL"), id="capitals"),
        pytest.param(EEL.replace('"enemy"', '" Enemy "'), id="stray-spaces"),
        pytest.param(EEL.replace("item_limit", "Item Limit"), id="spaced-key"),
        pytest.param(EEL.replace("item_limit", '" item-limit"'), id="quoted-key"),
        pytest.param(EEL.replace("turn-end", "Turn_End"), id="underscore"),
        pytest.param(EEL.replace("très-long", "TRÈS  long", 1), id="tag"),
        pytest.param(EEL.replace('"hero"', '"\uff48ero"'), id="full-width"),
        pytest.param(EEL.replace("Gull", "Gu\u200dll"), id="joiner"),
        pytest.param(EEL.replace('"hero"', '"héro"'), id="accent"),
        pytest.param(EEL.replace(" ", "\u00a0"), id="no-break-spaces"),
        pytest.param(
            EEL.replace('"It is café au lait."', '"""\nIt is\n café au\tlait. """'), id="wrap"
        ),
    ],
)
def test_another_way_to_type_or_save_gives_the_same_deck(typed):
    assert read(typed).cards == read(EEL).cards


def test_strings_and_comments_are_not_taken_for_syntax():
    prose = "A, B c = {[" * 20 + " # Isn't it?"
    assert read(f'{RAT}prose = "{prose}" # don\'t {"[" * 20}\ncost = 2')["rat"].prose == prose


def test_windows_punctuation_is_read_but_its_letters_are_not_guessed():
    assert read(f'{RAT}prose = "It’s – gone"'.encode("cp1252"))["rat"].prose == "It’s – gone"
    (problem,) = problems(EEL.encode("cp1252"))
    assert problem.startswith("x.toml, line 2: this is not UTF-8 but probably Windows-1252")


def test_rooms_share_a_group_however_it_is_spelled():
    room = '[[card]]\nname = "Roof"\ntype = "place"\ncost = 1\ngroup = "the lighthouse"\nroom = 3'
    assert read(room)["roof"].group == "The Lighthouse"


@pytest.mark.parametrize(
    ("line", "field", "words"),
    [
        ("prise = []", "prise", "did you mean 'prose' or 'prize'?"),
        ("prize = [{ darw = 1 }]", "prize[1]", "did you mean 'draw'?"),
        ('prize = [{ draw = 1, to = "sorce" }]', "prize[1].to", "did you mean 'source'?"),
        ('prize = [{ to = "hand" }]', "prize[1]", "no key that is a word"),
        ("prize = [{ draw = 1, heal = 1 }]", "prize[1]", "'draw' and 'heal' are in one table"),
        ('prize = ["draw"]', "prize[1]", "needs a value"),
        ("prize = [{ stay = false }]", "prize[1].stay", "takes no value"),
        ("prize = [{ choose = [{ name = 'A' }] }]", "prize[1].choose", "at least 2"),
        ("pay = [{ draw = 1 }]", "pay[1]", "choose from spend, hurt"),
        ("trigger = [{ when = 'battle' }]", "trigger[1].do", "missing"),
        ("cost = 1000", "cost", "from 0 to 999, not 1000"),
        ("cost = 1.5", "cost", "whole number"),
        ("cost = true", "cost", "whole number"),
        ("aside = 'yes'", "aside", "true or false"),
        ("copies = 0", "copies", "from 1 to 2000"),
        ("tags = 'beast, dead'", "tags[1]", "write several as"),
        ("picture = '../secret'", "picture", "letters, digits and hyphens"),
        (f"prose = '{'a' * 701}'", "prose", "the limit is 700"),
        ('prose = "\\u001b[2J"', "prose", "U+001B"),
        ("'Armor ' = 2", "armor", "the same key"),
        ("Armor = 2", "armor", "given twice"),
        ("look = “bite”", "look", "curly quotes"),
        ('look = "bite”', "look", "curly quotes"),
        ("look = bite", "look", "must be in quotes"),
        ('look = "bite', "look", "no closing quote"),
        ('prose = "a\\q"', "prose", "backslash"),
        ("prize = [{ counters = –1 }]", "prize", "minus sign"),
        ("prize = [{ draw = 1, }]", "prize", "no comma before"),
        ("prize = [{ draw = 1 } { heal = 1 }]", "prize", "a comma or a closing ]"),
        ("prize = [{ draw = 1,\nto = 'hand' }]", "prize", "close on its own line"),
    ],
)
def test_a_mistake_names_its_file_card_field_and_cause(line, field, words):
    (problem,) = problems(RAT + line + "\n")
    assert problem.startswith("x.toml, ")
    assert f"card 'rat', {field}: " in problem and words in problem


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (RAT.replace("enemy", "enemey"), "did you mean 'enemy'?"),
        (RAT.replace("type", "tpye"), "misspelt as 'tpye'?"),
        (RAT.replace("armor", "armour"), "did you mean 'armor'?"),
        (RAT.replace('name = "Rat"', ""), "card 'number 1', name: it is missing"),
        (RAT.replace("card", "cards"), "did you mean 'card'?"),
        (RAT.replace("Rat", "???"), "id: the name has no letters"),
        ("```toml", "Markdown"),
        ("card = 3", "[[card]] line"),
        ("format = 1", "top of deck.toml"),
        (b"PK\3\4\0\0\xff", "not plain text"),
        (RAT.encode("utf-16")[:-1], "damaged"),
    ],
)
def test_a_file_or_card_that_cannot_be_read_gets_one_problem(text, words):
    (problem,) = problems(text)
    assert words in problem


def test_every_problem_is_found_in_one_pass():
    cards = [RAT + "cost = -1\nlook = 'x'", RAT.replace("Rat", "Bat") + "prize = { take = 'rta' }"]
    with pytest.raises(DeckError) as caught:
        read("\n".join(cards))
    error = pickle.loads(pickle.dumps(caught.value))
    assert [problem.field for problem in error.problems] == ["cost", "look", "prize[1].take"]
    assert str(error).startswith("x.toml, card 'rat', cost: ")
    assert str(error).endswith("(and 2 more problems; 'saga check-deck' lists them).")


def test_a_syntax_error_does_not_hide_the_next_cards():
    found = problems(f"{RAT}look = bite\n{RAT.replace('Rat', 'Bat')}cost = \n")
    assert [problem.partition(":")[0] for problem in found] == [
        "x.toml, line 6, card 'rat', look",
        "x.toml, line 12, card 'bat', cost",
    ]


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("format = 2\nnovelty = 1", "newer version"),
        ("", "format = 1"),
        ("format = true", "format = 1"),
    ],
)
def test_the_format_must_be_known(heading, words):
    main = FILES["deck.toml"].replace(b"format = 1", heading.encode())
    with pytest.raises(DeckError, match=words) as caught:
        parse({**FILES, "deck.toml": main})
    assert len(caught.value.problems) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# padding\n" * 110_000, "1 MB"),
        ("#" * 2001, "2,000"),
        ("[[card]]\n" * 2001, "2,000 cards"),
        ("card = [\n" + "{},\n" * 2001 + "]", "2,000 cards"),
        (RAT + "copies = 2000", "2,000 cards"),
        (f"{RAT}copies = 1900\nprose = '{'a' * 700}'", "1 MB"),
        ("a = " + "[\n" * 100_000, "16 levels"),
        ("a = " + "{a=" * 17, "16 levels"),
        ("a" + ".a" * 900 + " = 1", "16 levels"),
        ("[a" + ".a" * 9 + "]\nb" + ".b" * 9 + " = 1", "16 levels"),
        ("a = " + "{a.a.a.a=" * 5, "16 levels"),
    ],
    ids=lambda value: value[:12],
)
def test_a_deck_past_a_limit_is_refused_quickly(text, words):
    start = time.process_time()
    (problem,) = problems(text)
    assert words in problem
    assert time.process_time() - start < 1


def test_the_number_of_files_is_limited():
    with pytest.raises(DeckError, match=f"limit is {MAX_FILES}"):
        parse({**FILES, **{f"{number}.toml": b"" for number in range(MAX_FILES)}})


def test_a_deck_at_the_limits_is_read():
    nested = "{ not = " * 13 + "{ have = 'hand' }" + " }" * 13
    song = f"[[card]]\nname = 'Air'\ntype = 'song'\nneeds = {nested}"
    assert len(read(f"{'#' * 2000}\n{RAT}copies = 1979\n{song}").cards) == 2000


def test_the_list_of_problems_has_an_end():
    found = problems(RAT + "prize = [\n" + "'oops',\n" * 5000 + "]")
    assert len(found) == MAX_PROBLEMS + 1 and "more problems" in found[-1]
