"""The map's country: where things lie, what its signs say, and how it moves."""

import itertools
import math

import pygame
import pytest

from game.content.decks import shelf
from game.core.rng import Rng
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import settled
from game.match.match import Match, Seat
from game.profile.settings import MAGNIFICATION, Speed
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.map import layout
from game.scenes.spellsaga.map.country import ground, signs
from game.scenes.spellsaga.map.country.landmarks import Landmarks
from game.scenes.spellsaga.map.country.ring import NAME_HEIGHT, Site, ring
from game.scenes.spellsaga.map.country.roads import country
from game.scenes.spellsaga.map.layout import Form, Layout
from game.scenes.spellsaga.map.scene import open_map
from game.spellsaga.rules import circle
from game.spellsaga.rules.actions import parse
from game.ui import theme
from game.ui.drawing import text
from game.ui.scene import Pace
from tests.paths import EXAMPLE
from tests.proofreader import faults
from tests.spell_tables import ally, deck_of, enemy, junk, morning, table

BOUNDS = tuple(layout.country_bounds())
WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def sit(driver, game):
    if not isinstance(game, Match):
        game.state.turn = 2  # so that no story page opens
        game = Match(game.engine, game.state, [Seat("Player")], 0)
    open_map(driver.client, game)
    return SpellPlayer(driver)


def heading(sites, start, end):
    steps = (b - a for a, b in zip(sites[start].foot, sites[end].foot, strict=True))
    return tuple((step > 0) - (step < 0) for step in steps)


def check_apart(laid, bounds):
    named = [site.rect.union(site.rect.move(0, NAME_HEIGHT)) for site in laid.sites.values()]
    assert all(pygame.FRect(bounds).inflate(3, 3).contains(rect) for rect in named)
    pairs = itertools.combinations(named, 2)
    assert not any(one.inflate(-3, -3).colliderect(other) for one, other in pairs)


def orders(slots):
    """Each slot at each place in the ring, and then other rings of every size."""
    yield from (slots[n:] + slots[:n] for n in range(len(slots)))
    yield from (tuple(Rng(n).shuffled(slots))[: len(slots) - n % len(slots)] for n in range(24))


@pytest.mark.parametrize("name", shelf.BUILT_IN)
@pytest.mark.parametrize("text_size", [1, max(MAGNIFICATION.values())])
def test_rooms_lie_where_their_compasses_say_and_every_name_has_room(name, text_size):
    view, bounds = settled(name).view(0), tuple(layout.country_bounds(text_size))
    deck = view.deck
    for slots in orders(view.state.circle):
        laid = ring(deck, slots, bounds)
        for room in laid.sites.keys() & deck.next_rooms.keys():
            assert heading(laid.sites, room, deck.next_rooms[room]) == WAYS[deck[room].compass]
        check_apart(laid, bounds)
        widest = max(text.width(deck[place].name, theme.SMALL) for place in laid.sites)
        assert laid.shows_names and widest <= laid.cell[0] - 6


@pytest.mark.parametrize("name", shelf.BUILT_IN)
def test_the_roads_are_those_of_the_rules_and_the_ring_runs_clockwise(name):
    view = settled(name).view(0)
    for slots in itertools.islice(orders(view.state.circle), 0, None, 4):
        laid, ways = country(view.deck, slots, BOUNDS), circle.roads(view.deck, slots)
        drawn = {frozenset(road[:2]) for road in laid.roads}
        assert drawn == {frozenset((place, to)) for place in ways for to in ways[place]}
        for start, end, points, _ in laid.roads:
            assert math.dist(points[0], laid.ring.sites[start].foot) < 1
            assert math.dist(points[-1], laid.ring.sites[end].foot) < 1
        loop = [at for road in laid.roads if not road.is_lane for at in road.points]
        area = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in itertools.pairwise(loop))
        assert area > 0 or len(slots) < 3


def maze(*compasses):
    rooms = (
        f'r{n} place: cost = 1, group = "Maze", room = {n}, compass = "{compass}"'
        for n, compass in enumerate((*compasses, "north"), 1)
    )
    return deck_of(*rooms), tuple(f"r{n + 1}" for n in range(len(compasses) + 1))


@pytest.mark.parametrize("compasses", list(itertools.product(WAYS, repeat=2)))
def test_a_players_rooms_follow_their_compasses_even_if_they_double_back(compasses):
    deck, rooms = maze("east", *compasses)
    for slots in itertools.islice(orders((("hill",), ("ford",), rooms, ("wood",))), 4):
        laid = ring(deck, slots, BOUNDS)
        check_apart(laid, BOUNDS)
        for pair, compass in zip(itertools.pairwise(rooms), ("east", *compasses), strict=True):
            assert heading(laid.sites, *pair) == WAYS[compass]


def test_a_room_that_is_cut_off_waits_in_its_own_place_with_no_road():
    deck, _ = maze("north", "east")
    laid = country(deck, (("hill",), ("r1", "r3"), ("ford",)), BOUNDS)
    assert heading(laid.ring.sites, "r1", "r3") == (1, -1)
    assert laid.between("hill", "r3") == [] != laid.between("hill", "r1")
    passed_by = country(deck, (("hill",), ("r2",), ("ford",)), BOUNDS)
    assert {road[:2] for road in passed_by.roads} == {("hill", "ford"), ("ford", "hill")}


def test_allies_and_action_cards_take_no_room_from_the_country():
    bare = Layout(table(ally(), *junk("lid cup")).view)
    full = Layout(table(ally(), *junk("lid cup"), allies="dog", action="lid cup").view)
    assert bare.action is None and bare.ring == full.ring
    assert not any(full.bounds.colliderect(rect) for rect in (full.action, full.panel("dog")))
    assert bare.ring.scale > 1


@pytest.mark.parametrize("name", [*shelf.BUILT_IN, str(EXAMPLE)])
def test_the_fullest_country_is_legible_from_every_place(driver, name):
    match = settled(name, chapter=2)
    board = sit(driver, match).board
    assert faults(driver) == []
    view = match.view(0)
    for place, reached in view.roads.items():
        view.state.at |= dict.fromkeys(view.state.heroes, place)
        board.animator.jump(view)
        posted = board.country.guide(board.animator.sprites).signs(frozenset(reached))
        names = [signs.name_plate(view, board.animator.layout.ring, each) for each in view.roads]
        rects = [sign.rect for sign in posted.values()]
        assert not any(rect.collidelistall(names) for rect in rects), place
        assert not any(a.colliderect(b) for a, b in itertools.combinations(rects, 2)), place


def said(board):
    posted = board.country.guide(board.animator.sprites).signs(frozenset(board.walks))
    return {place: [note.words for note in sign.notes] for place, sign in posted.items()}


def test_a_sign_says_what_a_visit_gives_now_and_what_waits(driver):
    spring = 'start = true, cost = 1, trigger = { when = "visit", do = { heal = 3 } }'
    well = 'start = true, cost = 1, trigger = { when = "visit", do = { draw = 2, to = "source" } }'
    game = morning(f"ford place: {spring}", f"wood place: {well}", enemy(), roaming="wolf@wood")
    assert said(sit(driver, game).board) == {
        "ford": ["Heal 3, but armor is full"],
        "wood": ["Wolf", "+2 Source"],
    }


@pytest.mark.parametrize("is_by_the_sign", [False, True])
def test_a_click_on_a_name_or_a_sign_goes_there(driver, is_by_the_sign):
    player = sit(driver, morning(enemy(), roaming="wolf@wood"))
    plan = player.board.animator.layout
    sign = player.board.country.guide(player.board.animator.sprites).signs(frozenset({"wood"}))
    plate = sign["wood"].rect if is_by_the_sign else signs.name_plate(plan.view, plan.ring, "wood")
    driver.click(plate.center)
    assert player.match.log[0] == "move wood"


def test_a_hero_strides_along_the_road_and_faces_the_way(driver):
    board = sit(driver, morning()).board
    driver.client.set_speed(Speed.NORMAL)
    road = board.animator.layout.country.between("hill", "wood")
    driver.click(board.controller.rect_of("wood").center)
    seen = []
    for _ in range(40):
        driver.client.advance([], 0.04)
        sprite = next(s for s in board.animator.sprites.all if s.spot.form is Form.FIGURE)
        seen += [(sprite.rect.midbottom, sprite.facing)] * (sprite.stride is not None)
    middle = seen[len(seen) // 3 : -len(seen) // 4]
    assert len(middle) > 5 and all(min(math.dist(at, p) for p in road) < 6 for at, _ in middle)
    assert middle[-1][1] == 1 and sprite.rect == board.area("minstrel")


def test_the_ring_opens_for_a_new_place(driver):
    player = sit(driver, table("moor place: cost = 1", hand="moor", source=1))
    driver.client.set_speed(Speed.NORMAL)
    before = player.board.animator.sprites.site_of("wood")
    player.perform(parse("play moor ford"))
    driver.until(lambda: "moor" in player.board.animator.layout.ring.sites, "the new place")
    driver.client.advance([], 0.1)
    sprites = player.board.animator.sprites
    goals = sprites.layout.ring.sites
    assert before != sprites.site_of("wood") != goals["wood"]
    assert sprites.site_of("moor").scale < goals["moor"].scale


def test_the_figures_breathe_until_nobody_is_there(driver):
    sit(driver, morning())
    driver.wait(1)
    assert driver.client.pace is Pace.AMBIENT
    driver.client.advance([], theme.DOZE_SECONDS)
    assert driver.client.pace is Pace.STILL


def test_the_land_changes_from_chapter_to_chapter(driver):
    deck, canvas = shelf.load("highlands"), driver.client.window.canvas
    stages = [ground.lateness(deck, chapter) for chapter in (1, 4, 8)]
    first, middle, last = (
        pygame.transform.average_color(ground.landscape(canvas, deck, late)) for late in stages
    )
    assert stages[::2] == [0, 1]
    assert 0 < math.dist(first, middle) < math.dist(first, last)


def test_the_map_reads_no_picture_again_after_the_cache_has_been_flooded(driver, monkeypatch):
    board, canvas = sit(driver, settled("highlands", 5, 2)).board, driver.client.window.canvas
    board.draw(canvas)
    for filler in range(12):
        canvas.cached(filler, lambda: pygame.Surface((1000, 1000), depth=8))
    monkeypatch.setattr(gallery, "picture", None)
    monkeypatch.setattr(gallery, "scenery", None)
    board.draw(canvas)
    assert not canvas.has(0)


def test_a_players_deck_can_have_landmarks(driver, tmp_path):
    (tmp_path / "landmarks").mkdir()
    for file in EXAMPLE.glob("*.toml"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    deck, canvas = shelf.load(str(tmp_path)), driver.client.window.canvas
    place = next(card.id for card in deck.cards if card.kind == "place")
    (tower := pygame.Surface((30, 90))).fill("#ff00ff")
    pygame.image.save(tower, tmp_path / "landmarks" / f"{place}.png")
    Landmarks(deck).draw(canvas, place, site := Site((400, 300), 1), site)
    red, green, blue, _ = canvas.surface.get_at(canvas.to_pixels((400, 260)))
    assert min(red, blue) > 240 and green < 15
