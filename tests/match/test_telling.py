import json
from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.content import campaign
from game.content.decks import shelf
from game.dev.campaigns import gentlest
from game.drive.spell_stages import battle, recruiting
from game.match import record, spellsaga
from game.match.chronicle import chapters
from game.match.match import Match
from game.match.telling import TURNS_BETWEEN_REMARKS, Teller
from game.spellsaga.cards.deck import Setting
from game.spellsaga.cards.passages import Occasion, Passage
from game.spellsaga.engine import SpellSaga
from game.spellsaga.text.tale import Doing, Fact, Weaver
from tests.paths import CAMPAIGNS

PRELUDE = json.loads(CAMPAIGNS.read_text("utf-8"))["the-rest"][0]


def play(match, *actions):
    for action in actions:
        match.apply(match.engine.parse_action(action))
    return match


@cache
def prelude(*passages):
    deck = replace(gentlest().next_deck(), passages=passages)
    return play(spellsaga.start(deck, PRELUDE["seed"]), *PRELUDE["actions"].split(";"))


def having(match, *passages):
    engine = SpellSaga(replace(match.engine.deck, passages=passages))
    return Match(engine, match.state, match.seats, match.seed)


def told(teller):
    return [each.passage for _, found in teller.steps() for each in found if each.passage]


def test_passages_change_nothing_in_the_game():
    assert prelude().state == prelude(*shelf.load("prelude").passages).state


def test_each_passage_is_told_once_and_a_loaded_game_agrees(tmp_path):
    match = prelude(*shelf.load("prelude").passages)
    passages = told(Teller(match))
    assert len(set(passages)) == len(passages)
    assert sum(each.when is Occasion.DEED for each in passages) == len(match.state.story) - 1
    record.save(match, tmp_path / "game.saga")
    assert chapters(record.load(tmp_path / "game.saga")) == chapters(match)


def test_the_most_specific_passage_that_fits_is_told_and_undo_forgets_it():
    plain = Passage(Occasion.JOIN, "isla", ("Plain.",))
    fitting = replace(plain, prose=("With Moss.",), ally="old-moss")
    closer = replace(fitting, at="cold-hearth")
    unfit = [
        replace(closer, after="spared-the-miller"),
        replace(closer, ally="brannoch"),
        replace(closer, at="salt-well"),
        replace(closer, speaker="brannoch"),
    ]
    match = having(recruiting("isla"), plain, *unfit, fitting)
    teller = Teller(match)
    for _ in range(2):
        play(match, "play isla")
        assert told(teller) == [fitting]
        match.undo()
        assert told(teller) == []


def test_an_allys_fall_is_told():
    fall = Passage(Occasion.FALL, "old-moss", ("He lies down.",))
    match = having(battle("heather-moor", {"old-moss": []}, ["gargoyle"], source=0), fall)
    assert told(Teller(play(match, "fight"))) == [fall]
    assert chapters(match)[-1].tale()[0].words == "He lies down."


def test_remarks_are_some_turns_apart():
    deck = shelf.load("prelude")
    remarks = [
        Passage(Occasion.VISIT, deck.hero.id, (f"Remark {number}.",), at=place)
        for place in prelude().state.places
        for number in range(9)
    ]
    steps = Teller(prelude(*remarks)).steps()
    turns = [step.after.turn for step, found in steps if any(each.passage for each in found)]
    assert {later - turn for turn, later in pairwise(turns)} == {TURNS_BETWEEN_REMARKS}


def test_the_first_story_card_brings_back_an_earlier_choice():
    deck = shelf.load("forest")
    back = Passage(Occasion.CHAPTER, deck.opening.id, ("Flour.",), after="spared-the-miller")
    for marks, words in (((), []), (("spared-the-miller",), ["Flour."])):
        prepared = replace(deck, passages=(back,), setting=Setting(marks=marks))
        assert [each.words for each in chapters(spellsaga.start(prepared, 1))[0].tale()] == words


def test_an_ally_who_is_carried_over_brings_their_fall():
    falls = [p for p in shelf.load("highlands").passages if (p.when, p.card) == ("fall", "isla")]
    deck = campaign.prepared(shelf.load("forest"), Setting(carry="isla"))
    assert falls[0].prose in [each.prose for each in deck.passages]


def test_a_deck_with_no_passages_still_has_a_tale_and_choices():
    match = prelude()
    for chapter in chapters(match)[:-1]:
        assert "the deed" in " ".join(each.words for each in chapter.tale()).lower()
        assert chapter.choices(match.engine.deck)[0].words.startswith("In “")


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        (
            [(Doing.FELLED, "Kelpie", "The Sump"), (Doing.FELLED, "The Olm", "The Sump")],
            "At the Sump you felled the Kelpie and the Olm.",
        ),
        (
            [(Doing.MET, "Widow", "Ford"), (Doing.JOINED, "Pim", "Ford")],
            "At Ford you met the Widow. Pim fell in beside you.",
        ),
        (
            [(Doing.FELLED, "One Magpie", "Ford"), (Doing.FELLED, "Stoat", "Well")],
            "Along the way you felled One Magpie and the Stoat.",
        ),
    ],
)
def test_facts_become_sentences(facts, words):
    assert Weaver().paragraph([Fact(*fact) for fact in facts]) == words
