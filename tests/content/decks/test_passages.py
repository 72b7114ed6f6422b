import msgspec
import pytest

from game.content.decks.problem import DeckError
from game.content.decks.reading import parse
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.passages import MAX_PASSAGES, Occasion, Passage
from tests.paths import EXAMPLE

FILES = {path.name: path.read_bytes() for path in EXAMPLE.glob("*.toml")}
del FILES["kits.toml"]  # they have tests of their own
FINE = '[[passage]]\nwhen = "meet"\ncard = "waiting-boy"\nprose = "He waits."\n'


def read(text, heading=""):
    main = FILES["deck.toml"].replace(b"format = 1", b"format = 1\n" + heading.encode())
    return parse({**FILES, "deck.toml": main, "x.toml": text.encode()})


def passage(fields):
    prose = "" if "prose" in fields else '\nprose = "So."'
    return "[[passage]]\n" + fields.replace("; ", "\n") + prose


def test_a_passage_is_read_however_it_is_spelled_and_travels_with_the_cards():
    typed = 'When = "Deed"; card = "Oil"; way = "light  THE lamp"; With = "Isla"'
    deck = read(passage(typed), 'guests = ["isla"]')
    assert deck.passages[-1] == Passage(
        Occasion.DEED, "oil", ("So.",), way="Light the lamp", ally="isla"
    )
    assert msgspec.convert(msgspec.to_builtins(deck), Deck).passages == deck.passages


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ('when = "dead"; card = "oil"', "when: 'dead' is not a word that can stand here; did"),
        ('card = "oil"', "when: it is missing"),
        ('when = "deed"; card = "oil"; wth = "x"', "wth: 'wth' is not a key of this passage"),
        ('when = "deed"; card = "oil"; way = "Light a lamp"', "did you mean 'Light the lamp'?"),
        ('when = "chapter"; card = "oil"; way = "Light the lamp"', "way: it goes only with"),
        ('when = "join"; card = "oil"', "card: 'oil' is not an ally"),
        ('when = "stage"; card = "drowned-pilot"', "is not a later stage of a boss"),
        ('when = "meet"; card = "wating-boy"', "card: no card has the id 'wating-boy'; did"),
        ('when = "visit"; card = "the-keeper"', "at: it is missing"),
        ('when = "deed"; card = "oil"; at = "boathook"', "at: 'boathook' is not a place"),
        ('when = "deed"; card = "oil"; with = "isla"', "under 'guests'"),
        ('when = "deed"; card = "oil"; after = "kind"', "after: nothing sets the mark 'kind'"),
        ('when = "deed"; card = "oil"; cast = "shingle"', "cast: only a scene has a cast"),
        ('when = "deed"; card = "oil"; prose = ["A.", "B."]', "prose: a line has one string"),
        (f'when = "deed"; card = "oil"; prose = "{"a" * 141}"', "the limit for a line is 140"),
        ('when = "deed"; card = "oil"; prose = "a\\u0007"', "prose[1]: it holds the character"),
        ('when = "deed"; card = "oil"; prose = []', "prose: the list needs at least 1"),
    ],
)
def test_a_problem_names_its_file_passage_and_field(fields, said):
    with pytest.raises(DeckError) as caught:
        read(FINE + passage(fields))
    (problem,) = map(str, caught.value.problems)
    assert problem.startswith("x.toml, passage 2 about '")
    assert said in problem


def test_too_many_passages_are_refused():
    with pytest.raises(DeckError, match="more than 2,000 passages"):
        read(FINE * (MAX_PASSAGES + 1))
