"""A hint's reason is the real one, and each of its claims holds when the engine plays it out."""

import pickle

import pytest

from ai.limit import Limit
from game.content.decks import shelf
from game.core.rng import Rng
from game.opponents.spellsaga.reasons import claims as c
from game.opponents.spellsaga.reasons.advising import advise
from game.opponents.spellsaga.reasons.words import in_full
from game.spellsaga.cards.faces import Moment, faces
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules import circle
from game.spellsaga.rules.actions import FIGHT, Verb
from game.spellsaga.rules.events import DeedAdvanced, EnemiesStruck, HeroesStruck
from game.spellsaga.rules.secrecy import observe, sample
from game.spellsaga.rules.tableau import Tableau
from tests.opponents.spellsaga.test_signature import decisions
from tests.paths import EXAMPLE
from tests.spell_tables import enemy, morning, random_game, table, tool

RING = "hill ford wood moor tarn"
FAR = ("moor place: cost = 1", "tarn place: cost = 1")


def said(position):
    return in_full(position.view, advise(position.view, Limit(nodes=60), 0))


def quest(way):
    return f'dawn story: start = true, next = "tale", deed = [{{ name = "Go", {way} }}]'


def test_a_weapon_is_advised_for_the_blow_that_it_saves():
    assert said(table(enemy(attack=2, armor=2), action="wolf", source=1)) == (
        "Use Sword: Cut — you fell Wolf before it can strike, and take no damage. "
        "Without it, you leave Wolf standing and take 2 damage."
    )


def test_a_lethal_blow_is_named():
    position = table(enemy(attack=3, armor=2), action="wolf", source=1)
    assert said(position).endswith("take 3 damage, which is all your armor.")


def test_an_advised_fight_says_so_if_it_takes_the_last_armor():
    position = table(enemy(attack=9, armor=9), action="wolf")
    hint = c.Hint(FIGHT, (c.Fights(c.Clash((), ("wolf",), 9, False, True, True), (), None),))
    assert "take 9 damage, which is all your armor" in in_full(position.view, hint)


def test_two_weapons_that_do_the_same_are_called_equal():
    position = table(
        enemy(armor=2), tool("axe", "{ attack = 2 }"), action="wolf", items="sword axe"
    )
    assert "you fell Wolf" in said(position) and "about as good to use" in said(position)


def test_a_move_is_advised_for_the_deed():
    assert said(morning(*FAR, quest('needs = { at = "moor" }'), circle=RING)) == (
        "Visit Tarn — it leaves you 1 step from Moor, for the deed (be at Moor). "
        "If you visit Ford instead, you are 2 steps away."
    )


@pytest.mark.parametrize(("armor", "words"), [(1, "lets you heal 2 armor"), (9, "about as good")])
def test_a_healing_place_is_a_reason_only_for_the_hurt(armor, words):
    well = 'wood place: start = true, cost = 1, trigger = { when = "visit", do = { heal = 2 } }'
    reason = said(morning(well, story=3, armor=armor))
    assert words in reason and ("heal" in reason) == (armor == 1)


def test_a_move_is_advised_to_avoid_an_enemy():
    reason = said(morning(enemy(attack=2, armor=9), roaming="wolf@ford"))
    assert reason.startswith("Visit Wood — it keeps you clear of Wolf. If you visit Ford instead")


def test_source_is_kept_for_the_deed():
    reason = said(morning(quest("pay = { spend = 4 }")).after("move ford"))
    assert "Source for the deed (spend 4 Source)" in reason


def test_a_forced_action_says_so():
    assert said(table()) == "End the turn — nothing else is open to you."


def check(view, hint):
    """Against the engine, in a world that the hint has not seen."""
    engine, deck, state, action = SpellSaga(view.deck), view.deck, view.state, hint.action
    steps = engine.apply(sample(view, Rng(99)), action)
    after, events = Tableau(deck, steps[-1].after), [step.event for step in steps]

    def distance(card):
        return circle.distances(deck, state.circle, view.place_of(card))[action.subject]

    for claim in hint.claims:
        match claim:
            case c.Wins(is_direct=True):
                assert after.state.result == "won"
            case c.Advances(is_direct=True, is_sure=True):
                assert DeedAdvanced(view.tale.id, claim.way, claim.is_done) in events
            case c.Tells() if not after.state.choice:
                assert claim.card in after.state.story and claim.sight in (None, after.sight)
                assert len(after.state.armor) >= len(state.armor) + claim.healed or not claim.healed
            case c.Fights(clash) if action.verb is Verb.FIGHT and not after.state.choice:
                strike = next(each for each in events if isinstance(each, HeroesStruck))
                harm = sum(each.damage for each in events if isinstance(each, EnemiesStruck))
                assert (strike.felled, harm) == (clash.felled, clash.harm)
            case c.Nears(hero=None) if action.verb is Verb.MOVE:
                assert distance(claim.goal) == claim.steps < claim.other_steps
            case c.Evades() if action.verb is Verb.MOVE:
                assert distance(claim.hunter) == claim.steps
            case c.Gives() if action.verb is Verb.MOVE:
                visits = [t.do for t in view.face(claim.card).trigger if t.when is Moment.VISIT]
                assert claim.effects in visits and distance(claim.card) == claim.steps
            case c.Offers() if action.verb is Verb.MOVE:
                assert claim.use in view.face(claim.card).use
                assert distance(claim.card) == claim.steps
            case c.Yields(gain) if not after.state.choice:
                assert max(0, len(after.state.armor) - len(state.armor)) == gain.armor
                assert max(0, after.state.gauge - state.gauge) == gain.gauge
            case c.Funds(card=str(card)):
                assert card in state.hand and view.price(card) == claim.price
            case c.Draws():
                assert claim.is_full == (view.source_room == 0)
            case c.Brings():
                assert claim.card not in state.unknown or claim.card in state.choice.options
                face = faces(deck[claim.card])[claim.face]
                texts = (None, *face.use, *face.trigger, *face.lasting)
                assert claim.text in texts or claim.text.do == face.do


def sweep(views):
    kinds = set()
    for view in views:
        hint = pickle.loads(pickle.dumps(advise(view, Limit(nodes=6), 0)))
        check(view, hint)
        reason = in_full(view, hint)
        assert reason.endswith(".") and ".." not in reason and "  " not in reason
        kinds |= set(map(type, hint.claims))
    return kinds


@pytest.mark.slow
def test_the_claims_hold_through_a_campaign():
    kinds = sweep(view for _, view, _ in decisions())
    assert kinds >= {c.Fights, c.Nears, c.Tells, c.Funds, c.Gives, c.Brings, c.Draws}


def test_the_claims_hold_in_a_players_deck():
    deck = shelf.load(str(EXAMPLE))
    states = (state for state, _ in random_game(deck, 1, 24))
    assert len(sweep(observe(deck, state) for state in states)) >= 5
