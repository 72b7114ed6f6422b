import pytest

from game.content.campaign import Wishes
from game.content.decks import shelf
from game.headless.balance import Diary, Fixture, Trial, play
from game.headless.balance_battles import Battle
from game.headless.balance_report import report
from game.headless.balance_table import table
from game.spellsaga.deal import deal
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules.actions import END, FIGHT, Action, Verb
from game.spellsaga.rules.state import Phase, Result, Zone
from game.spellsaga.rules.tableau import Tableau
from tests.paths import ROOT
from tests.spell_tables import MINSTREL, deck_of, enemy

EXAMPLE = shelf.load(str(ROOT / "docs" / "example-deck"))
STRONG = f'{MINSTREL}, armor = 5, lasting = {{ change = "attack", by = 1 }}'
CUT = Action(Verb.USE, "sword", "1")


def fought(*enemies, first=()):
    """The diary of one turn, in which these enemies are met."""
    deck = deck_of(STRONG, *enemies)
    engine, state, diary = SpellSaga(deck), deal(deck, 0), Diary(0)
    for card in (text.split()[0] for text in enemies):
        state.pile(state.zone_of(card)).remove(card)
        state.pile(Zone.ROAMING).append(card)
        state.unknown.pop(card, None)
        state.at[card], state.arrived[card] = "ford", 99
    state.deck.sort(key=lambda card: not card.startswith("dust"))
    script = [Action(Verb.MOVE, "ford"), Action(Verb.SOURCE, "1"), *first]
    while state.turn == 1:
        action = script.pop(0) if script else FIGHT if state.phase is Phase.BATTLE else END
        diary.note_action(Tableau(deck, state), action)
        for step in engine.apply(state, action):
            diary.note(step.event, state := step.after)
    diary.turns = 1
    return report(Trial(deck, "mcts", 1), [diary])


@pytest.mark.parametrize(
    ("enemies", "first", "rich", "free"),
    [
        ([enemy()], [], 0, 1),
        ([enemy()], [CUT], 0, 0),
        ([enemy(attack=0, armor=2)], [], 0, 0),
        ([enemy(text="prize = { hurt = 1 }")], [], 0, 0),
        ([enemy(), enemy("rat", armor=0)], [], 1, 1),
    ],
)
def test_which_battles_are_rich_and_which_are_free(enemies, first, rich, free):
    results = fought(*enemies, first=first)
    assert (results.rich_battles.value, results.free_battles.value) == (rich, free)
    assert (results.targets["rich_battles"].met, results.first_battle.value) == (bool(rich), 1)


def test_a_bosss_stages_are_one_battle_of_several_exchanges():
    results = fought(enemy(text='stage = { name = "Worse", attack = 1, armor = 1 }'))
    assert (results.battles_per_turn.value, results.rich_battles.value) == (1, 1)
    assert [(b.card, b.fights, b.exchanges.value) for b in results.bosses] == [("wolf", 1, 2)]


def test_chapters_deeds_and_losses():
    def game(result, turns, *played, way):
        stories = list(zip(("dark-lamp", "oil", "landfall"), (0, *played), strict=False))
        return Diary(turns, result, turns, stories=stories, ways={"dark-lamp": way})

    games = [
        game(Result.WON, 15, 3, 15, way=0),
        game(Result.WON, 18, 5, 18, way=0),
        game(Result.LOST, 6, 4, way=0),
        game(Result.LOST, 30, 4, way=1),
    ]
    games[2].battles = [Battle(6)]
    games[2].battles[0].enemies["wrack-crab-2"] = 1
    results = report(Trial(EXAMPLE, "mcts", 4), games)
    assert (results.first_chapter_turns.value, results.short_chapters.value) == (4, 0.7143)
    assert [(c.games, c.turns.value, c.turns_95) for c in results.chapters] == [
        (4, 4, 5),
        (3, 13, 26),
    ]
    assert [deed.rarer and deed.rarer.value for deed in results.deeds] == [0.25, None]
    assert [(each.story, each.enemies) for each in results.losses] == [
        ("oil", ("wrack-crab",)),
        ("oil", ()),
    ]
    met = {key: verdict.met for key, verdict in results.targets.items()}
    assert met["first_chapter_turns"] and met["deeds.dark-lamp"] and not met["short_chapters"]
    assert "MISSED: at least 95%" in table(results)


def test_only_a_hero_item_or_place_is_a_purchase():
    state, diary = deal(EXAMPLE, 0), Diary(0)
    for state.turn, card in enumerate(("hauling-song", "flare-pistol", "tower-stair"), 1):
        diary.note_action(Tableau(EXAMPLE, state), Action(Verb.PLAY, card))
    assert report(Trial(EXAMPLE, "mcts", 1), [diary]).first_purchase.value == 2


def test_each_kit_is_dealt_in_rotation_and_has_its_wins():
    trial = Trial(EXAMPLE, "random", 3, wishes=Wishes(kit="each"))
    games = [play(Fixture(trial, number)) for number in range(3)]
    for game in games:
        game.result = Result.WON if game.seed else Result.LOST
    rows = [(each.kit, each.games, each.wins) for each in report(trial, games).kits]
    assert rows == [("keepers-round", 2, 1), ("signals", 1, 1)]
