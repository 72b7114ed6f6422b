import re

import pytest

from game.content.decks.problem import DeckError
from game.content.decks.reading import parse
from game.match import record, spellsaga
from tests.content.decks.test_reading import FILES, RAT, problems, read

PERSIAN = "می\u200cگویم"
PILOT = "🧑\u200d🚀"
WALES = "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in "gbwls\x7f")
CHILLU = "അവന്\u200d"  # Malayalam may end a word with one


def deck_of(word):
    cards = f"""[[card]]
name = "Lamp {word}"
type = "item"
cost = 1
prose = "{word}"
[[card.use]]
name = "{word}"
do = {{ choose = [{{ name = "{word}", do = {{ heal = 1 }} }}, {{ name = "No" }}] }}
"""
    files = {name: data.decode() for name, data in FILES.items()} | {"x.toml": cards}
    named = r'(?m)^(name = "(?=Gull Point)|blurb = "|  \{ name = "(?=Clear))[^"]*'
    return parse({name: re.sub(named, rf"\1{word}", text).encode() for name, text in files.items()})


@pytest.mark.parametrize("word", [PERSIAN, PILOT, WALES, CHILLU], ids=ascii)
def test_names_and_prose_keep_their_joiners_in_a_deck_and_a_save(word):
    match = spellsaga.start(deck_of(word), 1)
    deck = record.decode(record.encode(match), "save").engine.deck
    lamp, story = deck.cards[-1], deck.opening
    (use,) = lamp.use
    kept = (
        deck.name,
        deck.blurb,
        lamp.prose,
        use.name,
        use.do[0].options[0].name,
        story.deed[0].name,
    )
    assert (set(kept), lamp.name) == ({word}, f"Lamp {word}")


def test_a_saves_label_is_listed_with_its_joiners():
    saved = record.checked(record.encode(spellsaga.start(deck_of(PILOT), 1)), "save")
    label = record.heading(record.renamed(saved, f"{PERSIAN}\n"), "save").label
    assert label.name == f"{PERSIAN} " and PILOT in label.progress


def test_ids_tags_and_keywords_ignore_joiners():
    card = read(RAT.replace("Rat", PERSIAN).replace("enemy", "ene\u200dmy") + f'tags = "{PERSIAN}"')
    bare = PERSIAN.replace("\u200c", "")
    assert (card[bare].name, card[bare].tags) == (PERSIAN, (bare,))


def test_rooms_share_a_group_with_or_without_its_joiner():
    room = '[[card]]\nname = "Room {0}"\ntype = "place"\ncost = 1\ngroup = "{1}"\nroom = {0}\n'
    deck = read(room.format(1, PERSIAN) + room.format(2, PERSIAN.replace("\u200c", "")))
    assert deck["room-1"].group == deck["room-2"].group == PERSIAN


@pytest.mark.parametrize("name", ["\u200d", "\u200c \u200b\u200d"], ids=ascii)
def test_a_name_of_nothing_visible_is_empty(name):
    (problem,) = problems(RAT.replace("Rat", name))
    assert "name: it is empty" in problem


def test_joiners_do_not_put_a_name_over_its_length():
    name = PERSIAN * 5
    assert read(RAT.replace("Rat", name)).cards[-1].name == name.replace("\u200c", "")


def test_a_message_spells_a_file_with_its_joiners():
    with pytest.raises(DeckError, match=f"{PERSIAN}.toml"):
        parse({**FILES, f"{PERSIAN}.toml": b"card = 3"})
