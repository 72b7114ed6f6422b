"""Every refusal says why in one sentence, and changes nothing (`Position.refusal` checks that)."""

import pytest

from game.core.errors import MalformedActionError
from game.spellsaga.rules.actions import Action, Verb, parse
from game.spellsaga.rules.agenda import Question
from game.spellsaga.text import prompts, refusals
from tests.spell_tables import MINSTREL, ally, charm, enemy, junk, morning, sung, table, tool

CARDS = (
    enemy(),
    enemy("rat"),
    ally(),
    ally("bear"),
    ally("owl"),
    tool("horn", "{ draw = 1 }"),
    tool("axe", "{ attack = 1 }"),
    *junk("cup lid"),
    *junk("crown", 3),
    charm('{ cannot = "buy" }, { cannot = "sing" }, { cannot = "use-items" }'),
    charm('{ change = "item-limit", to = 0 }, { change = "hero-limit", to = 1 }', "curse"),
    charm('{ change = "item-limit", to = 1 }', "pinch"),
    "relic item",
    'call song: do = { play = "relic" }',
    "march song: do = { attack = 1 }",
    'vow song: needs = [{ have = "story" }, { at = "ford" }]',
    "dirge song: pay = { spend = 2 }",
    "moor place: cost = 0",
    "cellar place: cost = 0, annex = true",
    'widow folk: cost = 1, item.name = "Shawl", use = { name = "Ask", do = "transform" }',
    'ford place: start = true, use = { name = "Drink", pay.spend = 1, do.draw = 1 }',
    """dawn story: start = true, next = "tale", use = { name = "Recall", do.draw = 1 }, deed = [
        { name = "Pay", pay = { hurt = 4 } }, { name = "Win", when = "defeat" },
        { name = "Go", needs = { at = "wood" }, pay = { hurt = 1 } }]""",
)
BATTLE = {"action": "wolf", "items": "sword horn axe", "allies": "dog"}


def at(*actions, **piles):
    return lambda: table(*CARDS, **piles).after(*actions)


def before(*actions, **piles):
    return lambda: morning(*CARDS, **piles).after(*actions)


REFUSALS = [
    (at("play finale", hand="finale"), "end", "The game is over."),
    (before(), "end", "First move to a neighbouring place."),
    (before(hand="tale"), "play tale", "First move to a neighbouring place."),
    (before(), "move hill", "You can move to Ford or Wood."),
    (before(), "hold minstrel", "Only a hero who would move with another can be held back."),
    (before("move ford"), "end", "First share the drawn cards between Source and your hand."),
    (before("move ford"), "source 2", "Source can take from 0 to 1 of the drawn cards."),
    (before("move ford"), "source -1", "Source can take from 0 to 1 of the drawn cards."),
    (
        before("move ford", "source 1", top="cup crown", story=2, hand="tale-2"),
        "end",
        "First play a story card, or proceed.",
    ),
    (at(**BATTLE), "end", "First fight the battle."),
    (at(), "move ford", "First end the turn."),
    (at(), "choose 1", "First end the turn."),
    (
        at("play owl", hand="owl", allies="dog bear", source=1),
        "end",
        "Part with an ally to make room for Owl (choose one of: dog, bear).",
    ),
    (at(), "play nothing", "There is no card 'nothing'."),
    (at(top="cup"), "play cup minstrel", "Cup is not in your hand or the Action pile."),
    (
        at(hand="wolf"),
        "play wolf",
        "An enemy is never played. In your hand it is a trophy, for cards to spend.",
    ),
    (at(hand="relic"), "play relic", "It has no cost, so it enters play only by card text."),
    (
        at(hand="crown"),
        "play crown",
        "It is too soon for a card of cost 3: first play 2 more story cards.",
    ),
    (at(hand="cup"), "play cup minstrel", "It costs 1 Source, and you have 0."),
    (at(hand="moor", items="charm"), "play moor hill", "Because of Charm, you cannot buy cards."),
    (at(hand="call", items="charm"), "play call", "Because of Charm, you cannot play songs."),
    (at(hand="march"), "play march", "That is for a battle, and there is no enemy."),
    (at(hand="vow"), "play vow", "Only if you are at Ford."),
    (at(hand="dirge", source=1), "play dirge", "You cannot pay for it: spend 2 Source."),
    (at(hand="cup", source=1, items="curse"), "play cup minstrel", "No hero can carry an item."),
    (at(hand="dog", source=1, items="curse"), "play dog", "The hero limit allows no ally."),
    (at(hand="moor"), "play moor", "Write play moor hill, play moor ford or play moor wood."),
    (at(hand="horn"), "use horn 1", "Horn is not in play."),
    (at(), "use sword 2", "Sword has no use '2'."),
    (at(), "use sword 0", "Sword has no use '0'."),
    (at(), "use sword 1", "That is for a battle, and there is no enemy."),
    (at(), "use ford 1", "That works only at the place that you have just visited."),
    (at(story=2), "use dawn 1", "Only the newest story card's text holds."),
    (at(here="ford"), "use ford 1", "You cannot pay for it: spend 1 Source."),
    (at("use dawn 1"), "use dawn 1", "That has been used this turn."),
    (
        at("use horn 1", items="horn"),
        "use horn 1",
        "It is flipped. It turns face up when you next move.",
    ),
    (at(items="horn charm"), "use horn 1", "Because of Charm, you cannot use items."),
    (at(**BATTLE), "use horn 1", "In a battle an item may only attack or defend."),
    (
        at("use sword 1", **BATTLE),
        "use axe 1",
        "Minstrel may use no more items in this battle.",
    ),
    (at(**BATTLE), "pass sword dog", "Items cannot change hands in a battle."),
    (
        at("pass sword dog", allies="dog"),
        "pass sword minstrel",
        "Only one item a turn may change hands.",
    ),
    (
        at(allies="dog@ford", items="sword cup@dog"),
        "swap sword cup",
        "An item passes to a hero at the same place who has room, or is swapped with theirs.",
    ),
    (at(), "deed 4", "The deed has no way '4'."),
    (at(), "deed 1", "You cannot pay for it: lose 4 armor."),
    (at(), "deed 2", "That way is done by playing on, and there is nothing to pay."),
    (at(), "deed 3", "Only if you are at Wood."),
    (at("deed 3", here="wood"), "deed 3", "The deed is done."),
]


@pytest.mark.parametrize(("game", "action", "why"), REFUSALS, ids=[each[1] for each in REFUSALS])
def test_a_refused_action_says_why(game, action, why):
    assert game().refusal(action) == why


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (at(hand="tale", armor=4), None),
        (before(hand="tale", armor=4), "First move to a neighbouring place."),
        (at("play finale", hand="finale tale", armor=0), "The game is over."),
        (
            at("play owl", hand="owl tale", allies="dog bear", source=1),
            "First make the choice that is waiting.",
        ),
    ],
)
def test_a_card_that_could_be_played_says_what_must_come_first(game, why):
    assert refusals.against_playing(game().view, "tale") == why


def test_an_action_may_be_typed_in_any_case_spacing_or_composition():
    assert parse("  PLAY  Zoe\u0308\thill ") == Action(Verb.PLAY, "zoë", "hill")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "'' is not an action; each starts with one of: move, hold, source,"),
        ("dance", "'dance' is not an action"),
        ("move", "'move' should read: move PLACE."),
        ("end now", "'end now' should read: end."),
        ("play a b c", "'play a b c' should read: play CARD [HERO-OR-PLACE]."),
    ],
)
def test_text_that_is_no_action_says_how_to_write_one(text, why):
    with pytest.raises(MalformedActionError) as error:
        parse(text)
    assert str(error.value).startswith(why)


def singing(effects, *actions, **piles):
    return lambda: sung(effects, *CARDS, **piles).after(*actions)


CHOICES = [
    (singing('{ cycle = "hand" }', hand="cup lid"), "Spell: choose a card to give up."),
    (
        singing('{ stack = { pile = "hand", count = 2 } }', "choose cup", hand="cup lid axe"),
        "Spell: choose one more to put on top of the deck.",
    ),
    (singing('{ take = "deck" }'), "Spell: choose a card to take into your hand."),
    (singing('{ travel = "map" }'), "Spell: choose where you go."),
    (singing('{ attach = "this", to = "map" }'), "Choose what Spell is attached to."),
    (singing('{ send = "wolf", to = "map" }'), "Choose where Wolf stands."),
    (singing('{ choose = [{ name = "A" }, { name = "B" }] }'), "Spell: choose one."),
    (
        before("move ford", hand="cup lid", filler=1),
        "The deck cannot cover this turn's draws. Give up a card from your hand.",
    ),
    (singing('{ play = "moor" }'), "Choose where Moor joins the circle."),
    (singing('{ play = "cellar" }'), "Choose the place that Cellar becomes a room of."),
    (at("use widow 1", attached="widow", allies="dog"), "Choose who takes Shawl."),
    (singing('{ play = "cup" }', items="sword lid axe"), "Drop an item to make room for Cup."),
    (at("end", items="sword pinch"), "Minstrel holds more than their item limit. Drop an item."),
    (singing('{ play = "owl" }', allies="dog bear"), "Part with an ally to make room for Owl."),
    (
        at("end", items="curse", allies="dog bear"),
        "You are over the hero limit. Part with an ally.",
    ),
    (
        singing('{ cycle = "dog" }', "end", allies="dog", items="cup@dog"),
        "Dog is gone. You may claim one of their items.",
    ),
    (
        at("pass sword dog", allies="dog", attached="vow@sword"),
        "Vow is attached to it. Does it come along?",
    ),
    (
        at("use axe 1", "fight", items="axe", action="wolf rat"),
        "You have 1 damage to deal. Choose an enemy to fell.",
    ),
]


@pytest.mark.parametrize(("game", "words"), CHOICES, ids=[words[:30] for _, words in CHOICES])
def test_a_pending_choice_is_put_into_words_and_survives_a_save_with_every_answer(game, words):
    waiting = game()
    assert prompts.prompt(waiting.view) == words
    assert all(prompts.label(waiting.view, option) for option in waiting.choice.options)
    ends = [waiting.after(answer).state for answer in sorted(waiting.legal)]
    assert len(ends) > 1 and waiting.state not in ends


def test_every_kind_of_question_is_tried():
    assert {game().choice.question for game, _ in CHOICES} == set(Question)


def test_the_damage_left_goes_down_with_each_enemy_chosen():
    cards = f"{MINSTREL}, lasting = {{ change = 'attack', by = 2 }}", *map(enemy, "abc")
    game = table(*cards, action="a b c").after("fight", "choose b")
    assert prompts.prompt(game.view) == "You have 1 damage to deal. Choose an enemy to fell."
