"""Spell Saga's lesson says only what is true, and leaves a real game behind."""

import json
import re
import tomllib
from hashlib import sha256

import pytest
from msgspec.structs import replace

import assets
from game.content import teaching
from game.content.decks import shelf
from game.content.decks.kits import kitted
from game.core.errors import ContentError
from game.core.rng import Rng
from game.match import record
from game.match.spell_lesson.opening import named
from game.match.spell_lesson.rehearsal import QUOTED, rehearsed
from game.match.spellsaga import KIND
from game.spellsaga.rules.secrecy import is_known

SCRIPT = teaching.script("spell-saga")
DECK = kitted(shelf.load(SCRIPT.deck))

# A digest of each card's rules, as they were when the lesson's words were last read against them.
READ_AGAINST = {
    "ash-crows": "8fa2a8",
    "cold-hearth": "1a811a",
    "ferrywoman": "8266f6",
    "grey-wolf": "1b5b57",
    "hush": "8b51b2",
    "minstrel": "3ce93f",
    "names": "92a9c6",
    "notched-sword": "fd229b",
    "old-moss": "d91edc",
    "salt-well": "982e42",
    "sheep-ford": "cd6885",
    "standing-stones": "1e68ea",
    "waking": "19ec9c",
}


def played():
    lesson = KIND.first_lesson()
    match = lesson.match
    while lesson.step:
        action = KIND.unasked(match, match.state)
        if action or lesson.awaited:
            action = action or match.engine.parse_action(lesson.awaited[0])
            match.apply(action)
            lesson.witness(action)
        else:
            lesson.turn_page()
    return match


def digests():
    folder = f"decks/{SCRIPT.deck}"
    files = [name for name in assets.names(folder) if name.endswith(".toml")]
    tables = [tomllib.loads(assets.read(f"{folder}/{name}").decode()) for name in files]
    cards = {card["id"]: card for table in tables for card in table.get("card", ())}
    words = {word for step in SCRIPT.step for action in step.do for word in action.split()}
    used = {*named(SCRIPT.opening), *words, DECK.hero.id, DECK.opening.id} & cards.keys()

    def rules(table):
        kept = {key: value for key, value in table.items() if key not in ("prose", "picture")}
        return {key: rules(each) if isinstance(each, dict) else each for key, each in kept.items()}

    return {
        card: sha256(json.dumps(rules(cards[card]), sort_keys=True).encode()).hexdigest()[:6]
        for card in sorted(used)
    }


def test_the_cards_that_the_lesson_uses_are_as_it_knew_them():
    now = digests()
    changed = {card: now.get(card) for card, _ in now.items() ^ READ_AGAINST.items()}
    assert not changed, (
        f"Spell Saga's lesson uses {', '.join(changed)}, whose rules have changed. Read"
        f" assets/lessons/spell-saga.toml against them, then put {changed} in READ_AGAINST."
    )


def test_every_figure_and_name_in_the_text_comes_from_the_position():
    names = "|".join(re.escape(card.name) for card in DECK.cards)
    own = re.compile(rf"\d|\b(two|three|four|five|six)\b|\b({names})\b")
    assert [step.title for step in SCRIPT.step if own.search(QUOTED.sub("", step.say))] == []
    assert not any("<" in step.say for step in KIND.first_lesson().script.step)


def with_card(card, **changes):
    cards = (replace(each, **changes) if each.id == card else each for each in DECK.cards)
    return replace(DECK, cards=tuple(cards))


@pytest.mark.parametrize(
    ("card", "changes", "message"),
    [
        ("ash-crows", {"armor": 2}, "'A battle', it claims 'then.damage >= ash-crows.armor'"),
        ("salt-well", {"cost": 2}, "no longer fits The Highlands: at step"),
        ("salt-well", {"chapter": 2}, "its opening, the deck, as it is dealt, is short of 'salt"),
        ("grey-wolf", {"id": "wolf"}, "has no card 'grey-wolf'"),
    ],
)
def test_a_card_that_no_longer_fits_is_named_with_its_step(card, changes, message):
    with pytest.raises(ContentError, match=message):
        rehearsed(SCRIPT, with_card(card, **changes), KIND.unasked)


def test_a_false_promise_is_caught():
    steps = [
        replace(step, claims=("then.source-limit > source-limit",))
        if step.do == ("play names",)
        else step
        for step in SCRIPT.step
    ]
    with pytest.raises(ContentError, match="source-limit', and finds 2 and 2"):
        rehearsed(replace(SCRIPT, step=tuple(steps)), DECK, KIND.unasked)


@pytest.mark.parametrize("card", ["tatterman", "kettle", "bog-light"])
def test_it_outlasts_a_change_to_the_rest_of_the_deck(card):
    assert rehearsed(SCRIPT, with_card(card, chapter=2), KIND.unasked).step


def test_the_opening_gives_away_no_card():
    match = KIND.first_lesson().match
    view = match.view(0)
    assert not any(map(is_known, view.state.deck + view.state.armor))
    assert match.engine.observe(match.engine.sample(view, Rng(1, "guess")), 0) == view


def test_what_is_played_on_saves_loads_undoes_and_replays():
    match = played()
    loaded = record.decode(record.encode(match), "lesson")
    assert loaded.state == match.state and not loaded.assisted
    while loaded.moves:
        loaded.undo()
    assert loaded.state == match.deal and not loaded.history_lost
    replay = match.rewound()
    while replay.can_redo:
        replay.redo()
    assert replay.state == match.state
