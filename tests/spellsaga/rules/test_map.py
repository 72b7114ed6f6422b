"""The circle, its rooms, attached cards, and enemies that stand on the map."""

import pytest

from game.spellsaga.rules.events import Fired, Walked
from game.spellsaga.rules.state import Phase
from tests.spell_tables import ally, charm, enemy, junk, morning, sung, table, tool

PLACES = (
    'gate place: cost = 0, group = "Keep", room = 1, compass = "east"',
    'hall place: cost = 0, group = "Keep", room = 2, compass = "south"',
    'attic place: cost = 0, group = "Keep", room = 3',
    "moor place: cost = 0",
    "fen place: cost = 0",
    "cellar place: cost = 0, annex = true",
    "monk folk: cost = 1",
)
KEEP = "hill gate+hall+attic ford wood"
FIVE = "hill ford moor fen wood"


def shape(game):
    return " ".join("+".join(slot) for slot in game.circle)


def ways(circle, here, *cards, **piles):
    legal = morning(*PLACES, *cards, circle=circle, here=here, **piles).legal
    return {action.removeprefix("move ") for action in legal}


@pytest.mark.parametrize(
    ("after", "circle"),
    [
        ("hill", "hill moor ford wood"),
        ("ford", "hill ford moor wood"),
        ("wood", "hill ford wood moor"),
    ],
)
def test_a_new_place_goes_anywhere_in_the_circle(after, circle):
    assert shape(table(*PLACES, hand="moor").after(f"play moor {after}")) == circle


def test_a_new_place_parts_two_neighbours():
    game = table(*PLACES, hand="moor").after("play moor hill", "end")
    assert game.legal == {"move moor", "move wood"}


@pytest.mark.parametrize("order", ["gate hall attic", "attic gate hall", "hall attic gate"])
def test_rooms_bought_in_any_order_fill_one_slot_in_the_order_of_their_numbers(order):
    """Ruling 24."""
    first, *rest = order.split()
    game = table(*PLACES, hand=order).after(f"play {first} hill")
    assert game.legal == {"end", *(f"play {room}" for room in rest)}
    assert shape(game.after(*(f"play {room}" for room in rest))) == KEEP


def test_each_rooms_compass_points_to_the_next_and_changes_no_road():
    """Ruling 24."""
    game = table(*PLACES, circle=KEEP)
    assert [game.deck[room].compass for room in game.circle[1][:2]] == ["east", "south"]
    assert set(game.roads["hall"]) == {"gate", "attic"}


def test_a_place_is_never_put_between_the_rooms_of_a_group():
    game = table(*PLACES, circle=KEEP, hand="moor")
    assert "play moor hall" not in game.legal
    assert shape(game.after("play moor gate")) == "hill gate+hall+attic moor ford wood"


@pytest.mark.parametrize(
    ("here", "neighbours"),
    [
        ("hill", {"gate", "wood"}),
        ("ford", {"gate", "wood"}),
        ("gate", {"hill", "ford", "hall"}),
        ("hall", {"gate", "attic"}),
        ("attic", {"hall"}),
    ],
)
def test_heroes_enter_and_leave_a_group_by_room_1(here, neighbours):
    """Ruling 25."""
    assert ways(KEEP, here) == neighbours


def test_heroes_walk_only_an_unbroken_chain_of_rooms():
    """Ruling 25."""
    assert ways("hill gate+attic ford", "gate") == {"hill", "ford"}


def test_a_group_without_its_entrance_is_passed_over():
    """Ruling 25."""
    assert ways("hill hall+attic ford wood", "hill") == {"ford", "wood"}


def test_a_place_that_text_attaches_to_another_leaves_the_circle_and_becomes_its_room():
    """Ruling 26."""
    game = sung('{ attach = "moor", to = "ford" }', *PLACES, circle="hill ford wood moor")
    assert shape(game) == "hill ford+moor wood"
    assert (set(game.roads["hill"]), game.roads["moor"]) == ({"ford", "wood"}, ("ford",))


def test_an_annex_enters_play_as_the_last_room_of_a_place_of_the_players_choice():
    game = table(*PLACES, circle="hill gate+hall", hand="cellar attic")
    assert shape(game.after("play cellar hill")) == "hill+cellar gate+hall"
    assert shape(game.after("play cellar gate", "play attic")) == "hill gate+hall+attic+cellar"


def test_cycling_a_card_cycles_all_that_is_attached_to_it_host_first():
    """Ruling 22."""
    cards = *PLACES, "air song"
    game = sung('{ cycle = "gate" }', *cards, circle=KEEP, attached="air@monk monk@hall", filler=0)
    assert (game.pile, shape(game)) == (["gate", "hall", "attic", "monk", "air"], "hill ford wood")


def test_cycling_an_attached_card_leaves_its_host():
    """Ruling 22."""
    game = sung('{ cycle = "monk" }, { cycle = "hall" }', *PLACES, circle=KEEP, attached="monk")
    assert (shape(game), game.attached) == ("hill gate ford wood", [])


def test_an_effect_that_removes_one_room_detaches_it_first():
    """Ruling 22."""
    game = sung('{ take = "hall" }', *PLACES, circle=KEEP, attached="monk@hall")
    assert (game.hand, shape(game)) == (["hall"], "hill gate+attic ford wood")
    assert game.pile[-1] == "monk"


@pytest.mark.parametrize(
    ("here", "lost", "refuge"),
    [
        ("attic", "attic", "hall"),
        ("attic", "hall", "gate"),
        ("attic", "gate", "ford"),
        ("hill", "hill", "gate"),
        ("wood", "wood", "hill"),
    ],
)
def test_heroes_on_a_cycled_place_shift_toward_the_entrance_or_else_clockwise(here, lost, refuge):
    """Ruling 27."""
    game = sung(f'{{ cycle = "{lost}" }}', *PLACES, ally(), allies="dog", circle=KEEP, here=here)
    assert game.at == {"minstrel": refuge, "dog": refuge}


def test_that_shift_is_no_visit():
    """Ruling 27."""
    ford = """ford place: start = true, trigger = { when = "visit", do = { draw = 1 } },
        use = { name = "Drink", do = { draw = 1 } }"""
    game = sung('{ cycle = "here" }', ford)
    assert (game.here, game.events(Fired), game.legal) == ("ford", [], {"end"})


@pytest.mark.parametrize("verb", ["cycle", "take", "banish", "stack", "shuffle"])
def test_the_last_place_that_can_be_visited_cannot_be_removed(verb):
    """Ruling 27."""
    game = sung(f'{{ {verb} = "here" }}', *PLACES, circle="hill hall")
    assert shape(game) == "hill hall"


def test_cycling_every_place_leaves_one():
    game = sung('{ cycle = { pile = "map", count = "all" } }')
    assert (shape(game), game.at) == ("wood", {"minstrel": "wood"})


def test_card_text_can_let_heroes_leave_from_any_room():
    rope = charm('{ can = "leave-rooms" }', "rope")
    assert ways(KEEP, "attic", rope, items="rope") == {"hall", "hill", "ford"}


def prowler(text="{ prowl = 1 }"):
    return enemy(text=f'trigger = {{ when = "turn-end", do = {text} }}', cost=9, armor=2)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("{ prowl = 1 }", "moor", "ford"),
        ("{ prowl = 1 }", "fen", "wood"),
        ("{ prowl = 9 }", "fen", "hill"),
        ('{ prowl = 1, course = "clockwise" }', "moor", "fen"),
        ('{ prowl = 2, course = "clockwise" }', "wood", "ford"),
        ('{ prowl = 1, course = "anticlockwise" }', "hill", "wood"),
    ],
)
def test_an_enemy_on_the_map_moves_at_the_end_of_a_turn(text, start, end):
    """Ruling 37."""
    game = table(*PLACES, prowler(text), circle=FIVE, roaming=f"wolf@{start}").after("end")
    assert (game.at["wolf"], game.phase) == (end, Phase.MOVE)


def test_an_enemy_in_a_room_walks_out_of_it_before_it_goes_round():
    cards = *PLACES, prowler('{ prowl = 3, course = "clockwise" }')
    game = table(*cards, circle=KEEP, roaming="wolf@attic").after("end")
    assert [walk.place for walk in game.events(Walked)] == ["hall", "gate", "ford"]


def test_an_enemy_on_the_map_joins_any_visit_there_and_is_never_ignored():
    """Ruling 37."""
    game = morning(prowler(), roaming="wolf@ford")
    assert game.visit("wood").foes == []
    assert (game.visit("ford").foes, game.visit("ford").phase) == (["wolf"], Phase.BATTLE)


def test_an_unbeaten_enemy_goes_back_to_its_place_and_a_beaten_one_to_hand():
    game = morning(prowler(), *junk("a", 9), top="a", roaming="wolf@ford").visit("ford")
    assert (game.after("fight").roaming, game.after("fight").at["wolf"]) == (["wolf"], "ford")
    game = game.after("use sword 1", "fight")
    assert (game.roaming, game.hand, game.at) == ([], ["a", "wolf"], {"minstrel": "ford"})


def test_an_enemys_lasting_rules_hold_in_its_battle_and_not_while_it_roams():
    game = morning(enemy(text='lasting = { change = "hero-limit", by = -1 }'), roaming="wolf@ford")
    assert (game.hero_limit, game.visit("ford").hero_limit) == (3, 2)


def test_an_enemy_on_a_cycled_place_shifts_as_heroes_do():
    assert sung('{ cycle = "ford" }', enemy(), roaming="wolf@ford").at["wolf"] == "wood"


VAULT = tool("vault", '{ travel = "map" }'), enemy()


@pytest.mark.parametrize(("wolf_at", "foes"), [("ford", ["wolf"]), ("wood", [])])
def test_a_standing_enemy_joins_the_visit_to_its_place_wherever_the_heroes_shift(wolf_at, foes):
    """Ruling 37."""
    game = morning(*VAULT, items="vault", roaming=f"wolf@{wolf_at}")
    game = game.after("move ford", "use vault 1", "choose wood", "source 0")
    assert (game.here, game.foes) == ("wood", foes)


@pytest.mark.parametrize(("wolf_at", "foes"), [("ford", ["wolf"]), ("wood", [])])
def test_so_it_does_when_the_visited_place_is_lost(wolf_at, foes):
    sinking = 'ford place: start = true, trigger = { when = "visit", do = { cycle = "this" } }'
    game = morning(sinking, enemy(), roaming=f"wolf@{wolf_at}").visit("ford")
    assert (game.here, game.foes) == ("wood", foes)
