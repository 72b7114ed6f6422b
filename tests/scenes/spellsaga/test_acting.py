"""How a battle is acted: deaths, weight, suspense and time."""

import msgspec
import pygame
import pytest

from game.content.decks import shelf
from game.match.match import Match, Seat
from game.profile.settings import Speed
from game.scenes.spellsaga.battle.attacks.melee import Bite
from game.scenes.spellsaga.battle.deaths import die
from game.scenes.spellsaga.battle.deaths.plinth import Plinth
from game.scenes.spellsaga.battle.deaths.ragdoll import Ragdoll
from game.scenes.spellsaga.battle.deaths.scattering import Scattering
from game.scenes.spellsaga.battle.deaths.warps import Burning, Slumping, Thinning
from game.scenes.spellsaga.battle.debris import Debris, Flurry, Rubble
from game.scenes.spellsaga.battle.layout import GROUND
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.board.presenter import Presenter
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.map.scene import MapScene
from game.scenes.spellsaga.pages.ending import Ending
from game.spellsaga.rules.actions import FIGHT
from game.ui.drawing.canvas import Canvas
from game.ui.rigs.clips import Clip
from game.ui.rigs.rig import Death
from tests.spell_tables import ally, enemy, table, tool

FRAME = 1 / 60
WOLF = enemy(attack=1, armor=2)
REMAINS = {
    Death.FLESH: [],
    Death.BONES: [Ragdoll],
    Death.ARMOUR: [Ragdoll],
    Death.STONE: [Rubble],
    Death.WOOD: [Debris],
    Death.CLOTH: [Slumping],
    Death.SWARM: [Scattering],
    Death.MIST: [Thinning],
    Death.FIRE: [Burning],
    Death.WATER: [Slumping],
}


@pytest.fixture
def show(driver):
    """Opens a battle over its map, and takes any actions. Nothing is drawn."""

    def begin(position, *actions, speed=Speed.NORMAL):
        client = driver.client
        client.set_speed(speed)
        match = Match(position.engine, position.state, [Seat("Player")], 0)
        client.stack.home(MapScene(client, Presenter(client, client.session(match))))
        run(driver, lambda: driver.shows(BattleScene))
        scene = driver.scene(BattleScene)
        for action in actions:
            run(driver, lambda: scene.is_live)
            scene.propose(position.engine.parse_action(action))
        return scene

    return begin


@pytest.fixture
def cast(monkeypatch):
    """Has one of Deck One's figures play the wolf."""
    deck, usual = shelf.load("highlands"), gallery.figure

    def give(name, **acting):
        figure = usual(deck, deck[name])
        acting = msgspec.structs.replace(figure.rig.acting, **acting)
        figure = figure._replace(rig=msgspec.structs.replace(figure.rig, acting=acting))
        monkeypatch.setattr(
            gallery, "figure", lambda d, f: figure if f.id == "wolf" else usual(d, f)
        )

    return give


def run(driver, holds, watch=lambda: None):
    """Returns the seconds until it holds, and each different thing that was seen meanwhile."""
    seen = []
    for frame in range(900):
        if holds():
            return frame * FRAME, seen
        driver.client.advance([], FRAME)
        if (now := watch()) not in seen[-1:]:
            seen.append(now)
    raise AssertionError("it never came")


def to_the_end(driver, watch=lambda: None):
    return run(driver, lambda: not driver.shows(BattleScene), watch)


def test_each_death_is_its_own_and_leaves_nothing_behind(show, cast):
    canvas, blank = Canvas(pygame.Surface((320, 180))), bytes(320 * 180 * 3)
    stage = show(table(WOLF, action="wolf")).stage
    for death in Death:
        cast("ash-crows" if death is Death.SWARM else "gargoyle", death=death)
        stage.reset(stage.view)
        wolf, frames = stage.fighters["wolf"], []
        die(stage, wolf)
        assert [type(each) for each in stage.remains if type(each) is not Plinth] == REMAINS[death]
        for _ in range(15):
            canvas.surface.fill("black")
            for each in (wolf, *stage.remains):
                each.draw(canvas)
            frames.append(pygame.image.tobytes(canvas.surface, "RGB"))
            stage.update(0.15)
        assert blank != frames[0] != frames[3] != blank == frames[-1], death
        assert not stage.busy


def remains_after(stage, seconds, kind):
    """The box of what is drawn of that kind, once the wolf has been dead so long."""
    canvas = Canvas(pygame.Surface((320, 180), pygame.SRCALPHA))
    stage.reset(stage.view)
    die(stage, stage.fighters["wolf"])
    for _ in range(round(seconds / 0.05) + 1):
        canvas.surface.fill(0)
        for each in stage.remains:
            if isinstance(each, kind):
                each.draw(canvas)
        stage.update(0.05)
    return canvas.surface.get_bounding_rect(100)


def test_a_plinth_stays_out_of_a_death(show, cast):
    stage = show(table(WOLF, action="wolf")).stage
    for death in Death.STONE, Death.MIST, Death.BONES:
        cast("gargoyle", death=death)
        plinth = remains_after(stage, 0, Plinth)
        assert plinth and remains_after(stage, 0.8, Plinth) == plinth
        assert remains_after(stage, 0, tuple(REMAINS[death])).bottom < plinth.bottom - 2


def test_a_robed_ragdoll_ends_as_a_heap(show, cast):
    stage = show(table(WOLF, action="wolf")).stage
    cast("toll-keeper")
    assert remains_after(stage, 1.4, Ragdoll).h < remains_after(stage, 0, Ragdoll).h / 2


def test_a_swarm_that_is_one_body_comes_apart(show, cast):
    stage = show(table(WOLF, action="wolf")).stage
    cast("moth-swarm")
    assert remains_after(stage, 0.8, Flurry).w > 1.3 * remains_after(stage, 0, Flurry).w > 0


def test_the_slain_fall_where_the_blow_drove_them(show, cast):
    cast("grey-wolf")
    stage = show(table(WOLF, action="wolf")).stage
    wolf = stage.fighters["wolf"]
    wolf.flinch(1)
    stage.update(0.14)
    driven = wolf.rect
    die(stage, wolf)
    for _ in range(10):
        stage.update(0.1)
    assert wolf.rect == driven != wolf.home


def test_bones_come_to_lie_on_the_ground(show, cast):
    cast("bellwarden", death=Death.BONES)
    stage, canvas = show(table(WOLF, action="wolf")).stage, Canvas(pygame.Surface((320, 180)))
    wolf = stage.fighters["wolf"]
    die(stage, wolf)
    stage.remains[0].draw(canvas)
    for _ in range(28):
        stage.update(0.05)
    canvas.surface.fill("black")
    stage.remains[0].draw(canvas)
    canvas.surface.set_colorkey("black")
    heap = canvas.surface.get_bounding_rect()
    assert heap.top / canvas.scale > wolf.home.top + wolf.home.h / 4
    assert GROUND - 10 < heap.bottom / canvas.scale < GROUND + 70


def test_a_bite_reaches_its_prey_and_the_picture_freezes(driver, show, cast, monkeypatch):
    cast("grey-wolf")
    gaps = []
    monkeypatch.setattr(Bite, "land", lambda it: gaps.append(it.actor.hand[0] - it.at[0]))
    stage = show(table(enemy(text='look = "bite"', armor=9), action="wolf"), "fight").stage
    run(driver, lambda: gaps)
    assert 0 < gaps[0] < 80
    held = stage.fighters["wolf"].hand
    driver.client.advance([], FRAME)
    assert stage.fighters["wolf"].hand == held


def test_a_boss_makes_its_own_move(driver, show, cast):
    cast("bellwarden")
    stage = show(table(enemy(armor=9), action="wolf"), "fight").stage
    boss = stage.fighters["wolf"].puppet
    run(driver, lambda: boss.player.clip is Clip.WIND_UP)
    written = boss.rig.acting.clips["wind-up-signature"]
    assert boss.player.key_times[-1] == pytest.approx(
        sum(float(key.split()[0]) for key in written) / boss.rig.acting.tempo
    )


def test_armor_drains_blow_by_blow_on_both_sides(driver, show):
    cards = enemy(attack=1, armor=4), enemy("rat", attack=2, armor=9), tool("axe", "{ attack = 2 }")
    position = table(*cards, ally(armor=5), action="wolf rat", allies="dog", items="sword axe@dog")
    scene = show(position.after("use sword 1", "use axe 1"), "fight")
    cast = [scene.stage.fighters[card] for card in ("minstrel", "dog", "wolf")]
    _, seen = run(driver, lambda: cast[2].broken, lambda: tuple(map(scene._plates.armor_of, cast)))
    assert seen == [(3, 5, 4), (2, 4, 4), (0, 2, 4), (0, 2, 2), (0, 2, 0)]


def test_heroes_sing_guard_and_rejoice(driver, show):
    position = table(WOLF, "hum song: do = { block = 1 }", action="wolf", hand="hum")
    scene = show(position.after("use sword 1"), "play hum")
    player = scene.stage.hero.puppet.player
    assert Clip.SING in run(driver, lambda: scene.is_live, lambda: player.clip)[1]
    scene.propose(FIGHT)
    clips = to_the_end(driver, lambda: player.clip)[1]
    assert clips[-5:] == [Clip.GUARD, Clip.REST, Clip.WIND_UP, Clip.STRIKE, Clip.REJOICE]


def test_nothing_tells_a_cut_before_its_card_turns(driver, show, monkeypatch):
    """Two cuts differ only in what they need, which the button would show."""
    heard, films = [], []
    monkeypatch.setattr(driver.client.audio, "play", heard.append)
    for least in (1, 99):
        axe = tool("axe", f"{{ cut = {least}, then = {{ attack = 6 }} }}")
        gems = "gem item: cost = 5"
        position = table(WOLF, axe, gems, action="wolf", items="axe", top="gem", filler=0)
        scene, film = show(position, "use axe 1"), []
        heard.clear()
        for _ in range(4):
            canvas = Canvas(pygame.Surface((320, 180)))
            for _ in range(5):
                driver.client.advance([], 0.05)
            scene.draw(canvas)
            above_the_tray = pygame.image.tobytes(canvas.surface.subsurface(0, 0, 320, 124), "RGB")
            film.append((above_the_tray, scene.narration, list(heard)))
        films.append(film)
    assert [won == lost for won, lost in zip(*films, strict=True)] == [True, True, True, False]


def test_an_ally_falls_where_he_stood(driver, show):
    position = table(enemy(attack=2, armor=9), ally(armor=1), action="wolf", allies="dog")
    dog = show(position, "fight").stage.fighters["dog"]
    run(driver, lambda: dog.is_down)
    assert dog.alpha.value == 1 and dog.rect == dog.home


def test_the_minstrel_falls_before_the_last_page(driver, show):
    match = show(table(enemy(armor=9), action="wolf", armor=1), "fight").session.match
    run(driver, lambda: match.is_over and driver.shows(BattleScene))
    hero = driver.scene(BattleScene).stage.hero
    _, seen = run(driver, lambda: driver.shows(Ending), lambda: hero.is_down)
    assert seen == [False, True]


def test_a_blow_each_way_takes_about_three_seconds(driver, show):
    scene = show(table(WOLF, action="wolf").after("use sword 1"), "fight")
    seconds, _ = run(driver, lambda: "wolf" not in scene.stage.fighters)
    assert 2.5 < seconds < 3.5


def test_a_skirmish_is_brief(driver, show, monkeypatch):
    times = []
    for is_skirmish in (False, True):
        scene = show(table(WOLF, action="wolf", source=1).after("use sword 1"), "fight")
        monkeypatch.setattr(type(scene.presenter), "is_skirmish", is_skirmish)
        times.append(to_the_end(driver)[0])
    assert times[1] < min(2, 0.7 * times[0])


@pytest.mark.parametrize("is_calm", [False, True])
def test_reduced_motion_stills_the_camera_and_the_enemy_still_falls(driver, show, is_calm):
    driver.client.change(reduced_motion=is_calm)
    stage = show(table(WOLF, action="wolf", source=1).after("use sword 1"), "fight").stage
    wolf = stage.fighters["wolf"]
    _, cameras = run(driver, lambda: wolf.broken, lambda: stage.framing.camera)
    assert (len(cameras) == 1) == wolf.is_down == is_calm


def test_instant_says_what_happened(driver, show):
    show(table(WOLF, action="wolf").after("use sword 1"), "fight", speed=Speed.INSTANT)
    to_the_end(driver)
    assert driver.client.toast.sentence == "You take 1 damage. You fell Wolf."


def test_a_figure_takes_the_light_of_the_place(show):
    stage = show(table(WOLF, action="wolf")).stage
    drawn = gallery.figure(stage.view.deck, stage.hero.face).pictures[0]
    lit = stage.hero.puppet.pieces()[0].picture
    assert sum(pygame.transform.average_color(lit)) < sum(pygame.transform.average_color(drawn))
