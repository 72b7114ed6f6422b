import pytest

from ai.limit import Limit
from game.opponents.spellsaga.arms import strength_of
from game.opponents.spellsaga.deed_distance import DeedDistance
from game.opponents.spellsaga.evaluation import Evaluator
from game.opponents.spellsaga.levels import think
from game.opponents.spellsaga.policy import Policy
from game.opponents.spellsaga.reasons.advising import advise
from game.opponents.spellsaga.reasons.words import in_full
from game.spellsaga.rules.events import MoveMade
from game.spellsaga.rules.state import Phase
from tests.spell_tables import charm, enemy, morning, table, tool

KIT = (
    tool("lid", "{ block = 1 }"),
    tool("sling", '{ rule = { can = "strike-first" }, lasts = "battle" }'),
    "air song",
)
ANSWERS = ["guard = 1", 'race = "first"', "race = 2", "sing = 1", "pay = { spend = 1 }"]
READY = 'between = { ready = { pile = "items", count = "all" } }'
HUNT = """dawn story: start = true, next = "finale",
    deed = { name = "Slay", when = "defeat", of = "ogre" }"""


def by_rule_of_thumb(game):
    return Policy(game.deck, Evaluator(game.view)).action(game.view)


def by_search(game):
    return think(game.view, "mcts", nodes=30, seed=1).action


@pytest.fixture(params=[by_rule_of_thumb, by_search])
def fought(request):
    def play(game):
        made = []
        while game.phase is Phase.BATTLE:
            game = game.after(str(request.param(game)))
            made += game.events(MoveMade)
        return game, [each.foiled for each in made]

    return play


def facing(*moves, text=READY):
    listed = ", ".join(f'{{ name = "Blow", {move} }}' for move in moves)
    ogre = enemy("ogre", f"move = [{listed}], {text}", cost=2, attack=4, armor=9)
    return table(
        ogre, *KIT, action="ogre", items="sword lid sling", hand="air", source=1, story=2, armor=6
    )


def test_it_finds_each_answer_in_one_long_fight(fought):
    game, foiled = fought(facing(*(f"answer = {{ {each}, attack = 0 }}" for each in ANSWERS)))
    assert (foiled, len(game.armor)) == ([True] * len(ANSWERS), 6)


def test_it_sings_to_open_the_armor_and_keeps_its_weapon_until_then(fought):
    moves = "attack = 0", "attack = 0, immune = true, answer = { sing = 1, armor = 2 }"
    game, _ = fought(facing(*moves, text="prize = { draw = 3 }"))
    assert "ogre" in game.hand


def test_a_hint_names_the_move_that_it_foils():
    move = "attack = 0, penalty = { hurt = 3 }, answer = { pay = { spend = 1 } }"
    view = facing(move, text="prize = []").view
    words = in_full(view, advise(view, Limit(nodes=30), seed=1))
    assert words.startswith("Pay 1 Source to answer Blow") and "you foil Blow" in words
    assert "let Blow land" in words


def test_it_does_not_pay_more_than_the_move_would_take(fought):
    move = "attack = 1, answer = { pay = { hurt = 3 }, attack = 0 }"
    assert fought(facing(move, text="prize = []"))[1] == [False]


def test_it_fells_the_shield_that_frees_the_prize_and_spares_what_would_hurt(fought):
    pack = (
        enemy("wolf", attack=0, armor=2),
        enemy("cub", attack=0, armor=1),
        enemy("bull", 'behind = "cub", prize = { draw = 3 }', attack=0, armor=1),
    )
    game, _ = fought(table(*pack, action="wolf cub bull"))
    assert {"cub", "bull"} <= set(game.hand)
    pup = enemy("pup", "spare = true, prize = { hurt = 2 }")
    game, _ = fought(
        table(pup, charm('{ change = "attack", by = 3 }'), action="pup", items="charm")
    )
    assert "pup" not in game.hand


@pytest.mark.parametrize(
    ("answer", "means"),
    [
        ("guard = 1", {"items": "sword lid"}),
        ("sing = 1", {"hand": "air"}),
        ("pay = { cycle = 'hand' }", {"hand": 1}),
    ],
)
def test_a_boss_is_nearer_with_the_answer_to_its_move(answer, means):
    ogre = enemy(
        "ogre", f'move = {{ name = "Shell", immune = true, answer = {{ {answer}, armor = 1 }} }}'
    )

    def turns(**piles):
        game = morning(HUNT, ogre, *KIT, roaming="ogre@ford", **piles)
        return DeedDistance(game, strength_of(game, lambda _: 1.0)).turns()

    assert turns(**means) < turns() - 1
