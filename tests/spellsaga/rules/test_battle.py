"""Item Lock, initiative, damage, prizes and penalties, and bosses."""

import pytest

from game.spellsaga.rules.events import BattleBegan, Clashed, EnemiesStruck, HeroesStruck, Moved
from game.spellsaga.rules.state import Phase, Zone
from tests.spell_tables import ally, enemy, junk, morning, sung, table, tool

AXE, LID = tool("axe", "{ attack = 5 }"), tool("lid", "{ block = 2 }")
HORN = tool("horn", "{ draw = 1 }")
MARKS = 'prize = {{ mark = "{0}-prize" }}, penalty = {{ mark = "{0}-penalty" }}'
OGRE = enemy(
    "ogre",
    """prize = { ready = "items" }, stage = { name = "Worse", attack = 2, armor = 2,
        prize = { mark = "slain" }, lasting = { cannot = "strike-first" } }""",
)
TALLY = 'tally item: cost = 1, trigger = { when = "defeat", do = { counters = 1 } }'


def first(game):
    return game.after("fight").events(Clashed)[0].heroes_first


def test_an_acknowledged_enemy_must_be_battled_and_cannot_be_bought():
    assert table(enemy(), action="wolf", source=5).legal == {"fight", "use sword 1"}


def test_an_ignored_enemy_cycles_without_a_battle_or_a_penalty():
    game = table(enemy(text=MARKS.format("wolf"), cost=2), action="wolf")
    assert (game.phase, game.pile[-1], game.marks) == (Phase.CLOSE, "wolf", [])


def test_the_rulebooks_example_three_story_cards_see_an_enemy_of_cost_three_and_four_source_lead():
    game = table(enemy(cost=3), action="wolf", story=3, source=4)
    assert (game.phase, first(game)) == (Phase.BATTLE, True)


def test_the_rulebooks_example_too_weak_an_attack_lets_the_enemy_cycle_its_number_of_armor():
    game = table(enemy(attack=2, armor=3), *junk("a b c"), action="wolf", source=1, armor="a b c")
    game = game.after("use sword 1", "fight")
    assert (game.armor, game.pile[-3:]) == (["c"], ["a", "b", "wolf"])


def test_item_lock_allows_each_hero_one_item_use():
    """Ruling 28."""
    game = table(enemy(), ally(), AXE, LID, action="wolf", allies="dog", items="sword lid axe@dog")
    game = game.after("use lid 1")
    assert game.legal == {"fight", "use axe 1"}
    assert game.after("use axe 1").legal == {"fight"}


def test_under_item_lock_an_item_may_only_attack_or_defend_and_afterwards_the_lock_is_off():
    """Ruling 28."""
    game = table(enemy(), HORN, action="wolf", items="sword horn")
    assert game.legal == {"fight", "use sword 1"}
    assert game.after("use sword 1", "fight").legal == {"end", "use horn 1"}


def test_item_lock_starts_as_soon_as_an_enemy_that_would_be_acknowledged_is_in_the_action_pile():
    """Ruling 28."""
    ford = (
        'ford place: start = true, trigger = { when = "visit", do = { draw = 1, to = "action" } }'
    )
    cards = ford, HORN, AXE, enemy(), enemy("bear", cost=2)
    assert "use horn 1" in morning(*cards, top="bear", items="horn").after("move ford").legal
    game = morning(*cards, top="wolf", items="sword axe horn").after("move ford")
    assert game.legal == {"source 0", "source 1", "use sword 1", "use axe 1"}
    game = game.after("use sword 1", "source 1")
    assert (game.legal, game.after("fight").hand) == ({"fight"}, ["wolf"])


def test_a_weapon_bought_under_item_lock_can_be_used():
    """Ruling 28."""
    game = table(enemy(armor=5), AXE, action="wolf axe", source=1)
    assert game.after("play axe minstrel", "use axe 1", "fight").hand == ["wolf"]


def test_dropping_a_used_item_does_not_lift_item_lock():
    game = table(enemy(), AXE, *junk("a b"), action="wolf axe", items="sword a b", source=1)
    assert game.after("use sword 1", "play axe minstrel", "choose sword").legal == {"fight"}


def test_a_heros_own_text_is_no_item_use():
    dog = ally(text='use = { name = "Bite", do = { attack = 1 } }')
    game = table(enemy(armor=3), dog, action="wolf", allies="dog", items="sword@dog")
    assert game.after("use dog 1", "use sword 1", "fight").hand == ["wolf"]


@pytest.mark.parametrize(("source", "leads"), [(2, False), (3, True), (4, True)])
def test_heroes_strike_first_if_source_is_at_least_the_highest_enemy_cost(source, leads):
    """Ruling 29."""
    cards = enemy(cost=1), enemy("bear", cost=3), enemy("rat", cost=2), enemy("giant", cost=4)
    assert first(table(*cards, action="wolf bear rat giant", story=3, source=source)) is leads


def test_source_is_compared_after_any_purchases_and_is_not_spent():
    """Ruling 29."""
    game = table(enemy(), AXE, action="wolf axe", source=1)
    assert (first(game), len(game.after("fight").source)) == (True, 1)
    assert not first(game.after("play axe minstrel"))


@pytest.mark.parametrize(("armor", "falls"), [(1, True), (2, True), (3, False)])
def test_an_enemy_falls_to_damage_of_at_least_its_armor_number_in_one_exchange(armor, falls):
    """Ruling 30."""
    game = table(enemy(armor=armor), action="wolf").after("use sword 1", "fight")
    assert (game.zone_of("wolf"), game.phase) == (Zone.HAND if falls else Zone.DECK, Phase.CLOSE)


def test_the_heroes_damage_is_pooled():
    """Ruling 30."""
    cards = ally(), AXE, enemy(armor=6), enemy("rat")
    game = table(*cards, action="wolf rat", allies="dog", items="sword axe@dog")
    assert game.after("use sword 1", "use axe 1", "fight").hand == ["wolf", "rat"]


def test_the_player_shares_out_the_damage_and_must_fell_while_it_suffices():
    """Ruling 30."""
    cards = AXE, enemy("a", armor=4), enemy("b", armor=3), enemy("c", armor=2), enemy("d", armor=6)
    game = table(*cards, action="a b c d", items="axe").after("use axe 1", "fight")
    assert game.legal == {"choose a", "choose b", "choose c"}
    assert game.after("choose a").hand == ["a"]
    assert game.after("choose c").hand == ["b", "c"]


def test_lesser_damage_is_forgotten():
    """Ruling 30."""
    wolf = enemy(text='penalty = ["stay", { ready = "items" }]', attack=0, armor=3)
    game = table(wolf, action="wolf").after("use sword 1", "fight", "use sword 1", "fight")
    assert game.foes == ["wolf"]


def test_an_enemy_felled_by_a_first_strike_does_not_attack():
    """Ruling 31."""
    cards = enemy(attack=2, armor=2), enemy("bear", attack=1, armor=9)
    game = table(*cards, action="wolf bear", source=1, armor=5).after("use sword 1", "fight")
    assert len(game.armor) == 4
    assert list(map(type, game.events(HeroesStruck, EnemiesStruck))) == [
        HeroesStruck,
        EnemiesStruck,
    ]


def test_heroes_who_are_struck_first_still_strike_back_even_as_they_fall():
    """Ruling 31."""
    game = table(enemy(attack=3), ally(), action="wolf", allies="dog", items="sword@dog")
    game = game.after("use sword 1", "fight")
    assert (game.armor, game.heroes, game.hand) == ([], ["minstrel"], ["wolf"])
    assert list(map(type, game.events(HeroesStruck, EnemiesStruck))) == [
        EnemiesStruck,
        HeroesStruck,
    ]


def test_attacks_are_added_blocks_come_off_once_and_each_hero_takes_the_rest():
    """Ruling 32."""
    cards = enemy(attack=3), enemy("bear", attack=2), ally(armor=9), ally("owl", armor=9), LID
    game = table(*cards, action="wolf bear", allies="dog owl", items="lid@dog", armor=5)
    game = game.after("use lid 1", "fight")
    assert (len(game.armor), game.wounds) == (2, {"dog": 3, "owl": 3})


def test_a_block_greater_than_the_attack_heals_nothing():
    game = table(enemy(), LID, action="wolf", items="lid").after("use lid 1", "fight")
    assert (len(game.armor), game.events(EnemiesStruck)[0].damage) == (3, 0)


@pytest.mark.parametrize(("attack", "heroes"), [(2, ["minstrel", "dog"]), (3, ["minstrel"])])
def test_an_ally_falls_only_to_damage_past_its_armor_number(attack, heroes):
    """Ruling 33."""
    game = table(enemy(attack=attack), ally(armor=2), action="wolf", allies="dog").after("fight")
    assert game.heroes == heroes
    lost = [move for move in game.events(Moved) if move.origin is Zone.ARMOR]
    assert len(lost) == attack


@pytest.mark.parametrize(("regenerating", "survives"), [("false", False), ("true", True)])
def test_an_allys_damage_adds_up_over_turns_unless_it_regenerates(regenerating, survives):
    """Ruling 33."""
    cards = enemy(attack=2), ally(text=f"regenerating = {regenerating}", armor=3)
    game = morning(*cards, roaming="wolf@ford", allies="dog", circle="ford", here="ford", armor=5)
    game = game.visit("ford").after("fight")
    assert game.wounds == {"dog": 2}
    assert ("dog" in game.after("end").visit("ford").after("fight").heroes) is survives


def test_a_regenerating_ally_does_not_heal_between_the_battles_of_one_turn():
    """Ruling 33."""
    cards = enemy(text='penalty = "stay"', attack=2), ally(text="regenerating = true", armor=3)
    assert table(*cards, action="wolf", allies="dog").after("fight", "fight").heroes == ["minstrel"]


def test_prizes_resolve_first_and_then_penalties_each_in_the_order_drawn():
    """Ruling 34."""
    armors = {"d": 9, "c": 1, "b": 9, "a": 1}
    cards = [enemy(id_, MARKS.format(id_), attack=0, armor=armor) for id_, armor in armors.items()]
    game = table(*cards, action="d c b a").after("use sword 1", "fight")
    assert game.marks == ["c-prize", "a-prize", "d-penalty", "b-penalty"]
    assert (game.hand, game.pile[-2:]) == (["c", "a"], ["d", "b"])


def test_a_prize_comes_before_the_enemy_goes_to_hand():
    wolf = enemy(text='prize = { draw = { of = "hand", plus = 1 } }')
    game = table(wolf, *junk("a"), action="wolf", top="a").after("use sword 1", "fight")
    assert game.hand == ["a", "wolf"]


def test_a_penalty_comes_on_top_of_the_damage_and_before_the_enemy_cycles():
    """Ruling 34."""
    wolf = enemy(text="penalty = { hurt = 1 }")
    game = table(wolf, *junk("a b c"), action="wolf", armor="a b c").after("fight")
    assert game.pile[-3:] == ["a", "b", "wolf"]


@pytest.mark.parametrize(("armor", "hand"), [(0, ["wolf"]), (1, [])])
def test_with_no_weapon_the_heroes_attack_for_nought(armor, hand):
    """Ruling 35."""
    game = table(enemy(armor=armor), action="wolf", items="").after("fight")
    assert (game.events(HeroesStruck)[0].damage, game.hand) == (0, hand)


def test_an_enemy_that_text_adds_after_step_8_starts_a_new_battle():
    """Ruling 35."""
    game = sung('{ draw = 1, to = "action" }', enemy(), top="wolf")
    assert (game.events(BattleBegan), game.phase) == ([BattleBegan(("wolf",))], Phase.BATTLE)


def test_an_enemy_that_comes_at_the_end_of_the_turn_is_battled_in_that_turn():
    """Ruling 35. The end of the turn sets nothing off a second time."""
    wolf = enemy(text='trigger = { when = "turn-end", do = { summon = "this" } }')
    game = table(wolf, roaming="wolf@ford").after("end")
    assert (game.turn, game.phase) == (1, Phase.BATTLE)
    assert game.after("fight", "end").turn == 2


def test_an_enemy_that_text_adds_before_the_attacks_joins_the_battle():
    piper = enemy("piper", 'trigger = { when = "battle", do = { draw = 1, to = "action" } }')
    game = table(piper, enemy(), action="piper", top="wolf")
    assert (game.foes, game.battles) == (["piper", "wolf"], 1)


def test_a_battle_ends_unfought_when_text_removes_its_last_enemy():
    crook = tool("crook", '{ cycle = { pile = "action", type = "enemy" } }')
    game = table(enemy(text=MARKS.format("wolf")), crook, action="wolf", items="crook")
    game = game.after("use crook 1")
    assert (game.phase, game.marks, len(game.armor)) == (Phase.CLOSE, [], 3)


def test_each_further_exchange_is_a_new_battle_with_a_new_item_lock():
    """Ruling 38. What was flipped stays flipped, and what was readied is spent."""
    wolf = enemy(text='penalty = "stay"', attack=1, armor=6)
    game = table(wolf, AXE, LID, action="wolf", items="sword axe lid").after("use lid 1", "fight")
    assert game.events(BattleBegan) == [BattleBegan(("wolf",))]
    assert game.legal == {"fight", "use sword 1", "use axe 1"}
    assert len(game.after("fight").armor) == 2


def test_a_felled_boss_changes_and_is_defeated_only_in_its_last_stage():
    """Ruling 38."""
    game = table(OGRE, TALLY, action="ogre", items="sword tally", source=1)
    game = game.after("use sword 1", "fight")
    assert (game.face("ogre").name, game.phase, game.counters) == ("Worse", Phase.BATTLE, {})
    game = game.after("use sword 1", "fight")
    assert (game.hand, game.marks, game.counters) == (["ogre"], ["slain"], {"tally": 1})
    assert (len(game.armor), game.face("ogre").name) == (1, "Ogre")


def test_a_boss_whose_last_prize_removes_it_is_still_defeated():
    ogre = OGRE.replace('mark = "slain"', 'banish = "this"')
    game = table(ogre, TALLY, action="ogre", items="sword tally", source=1)
    game = game.after("use sword 1", "fight", "use sword 1", "fight")
    assert (game.zone_of("ogre"), game.counters) == (Zone.ASIDE, {"tally": 1})


def test_a_boss_keeps_its_stage_on_the_map_and_loses_it_in_the_deck():
    actions = "use sword 1", "fight", "fight"
    roamer = morning(OGRE, roaming="ogre@ford").visit("ford").after(*actions)
    assert roamer.face("ogre").name == "Worse"
    assert table(OGRE, action="ogre").after(*actions).face("ogre").name == "Ogre"


def test_a_boss_can_count_its_wounds():
    """Rulings 36 and 38."""
    troll = enemy(
        "troll",
        """lasting = { change = "enemy-attack", by = "counters", of = "this" },
        prize = { if = { have = "counters", most = 0 },
            then = [{ counters = 2 }, { ready = "items" }, "stay"] }""",
    )
    game = table(troll, action="troll", armor=5).after("use sword 1", "fight")
    assert (game.foes, len(game.armor)) == (["troll"], 4)
    game = game.after("use sword 1", "fight")
    assert (game.hand, len(game.armor), game.counters) == (["troll"], 1, {})
