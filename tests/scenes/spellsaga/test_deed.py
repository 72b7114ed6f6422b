"""What a deed and a place ask for, in plain sight."""

import pytest
from msgspec.structs import replace

from game.content.decks import shelf
from game.core.rng import Rng
from game.match import spellsaga
from game.scenes.spellsaga.board import deed
from game.scenes.spellsaga.board.conditions import checklist
from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.map import visit
from game.scenes.spellsaga.map.layout import Layout
from game.spellsaga.cards.terms import At, Near
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from tests.proofreader import Proofreader
from tests.spell_tables import ally, deck_of


def of_kind(deck, kind):
    return [card.id for card in deck.cards if card.kind == kind]


def positions(deck, story, way, count):
    """Made-up tables, each a little short of everything that the way could want, or not."""
    rng, deal = Rng(1, story), spellsaga.start(deck, 1).state

    def some(cards):
        return list(cards if rng.below(4) else cards[: rng.below(3)])

    places = [card.id for card in deck.cards if card.kind == "place" and not card.room]
    goals = [(need, need.place.card) for need in way.needs if isinstance(need, At | Near)]

    def slot(place):
        rooms = [c for c in deck.cards if c.kind == "place" and c.room and c.group == place.group]
        return tuple(c.id for c in sorted(rooms, key=lambda c: c.room)) or (place.id,)

    for _ in range(count):
        ring, prowlers = some(places[2:]) + places[:2], {}
        here = ring[0]
        for need, goal in goals:
            if deck[goal].kind != "place":
                prowlers[goal] = rng.choice(ring[:2])
                continue
            ring = [goal, *(each for each in ring if each != goal)]
            beside = [each for each in slot(deck[goal]) if each != goal][-1:] or ring[1:]
            here = rng.choice([ring[-1], *[goal if isinstance(need, At) else beside[0]] * 3])
        allies = some([hero for hero in of_kind(deck, "hero") if hero != deck.hero.id][:2])
        at = {hero: rng.choice([here, here, *ring[:3]]) for hero in allies}
        at |= {deck.hero.id: here} | prowlers
        items = some(of_kind(deck, "item")[:3])
        enemies = [each for each in of_kind(deck, "enemy") if each not in prowlers]
        yield View(
            deck,
            replace(
                deal,
                phase=Phase.CLOSE,
                story=[story],
                progress=[0, 0, 0],
                circle=tuple(slot(deck[place]) for place in ring),
                here=here,
                heroes=[deck.hero.id, *allies],
                at=at,
                roaming=list(prowlers),
                items=items,
                host=dict.fromkeys(items, deck.hero.id),
                arrived=dict.fromkeys([story, *ring, *at, *items], 1),
                hand=some(enemies[:5]) + some(of_kind(deck, "song")[:4]),
                source=some(["?1"] * 9),
                armor=some(["?1"] * 4),
                gauge=len(some(range(12))),
            ),
        )


def ways(name):
    deck = shelf.load(name)
    stories = of_kind(deck, "story")
    return [(deck, story, *each) for story in stories for each in enumerate(deck[story].deed)]


@pytest.mark.parametrize("name", shelf.BUILT_IN)
def test_a_way_is_all_ticked_just_when_the_engine_allows_it(name):
    for deck, story, index, way in ways(name):
        verdicts = set()
        for view in positions(deck, story, way, 50 if way.needs or way.pay else 1):
            _, needs, costs = checklist(view, index)
            assert (len(needs), len(costs)) == (len(way.needs), len(way.pay))
            if way.pay:
                is_allowed = Action(Verb.DEED, str(index + 1)) in legal_actions(view)
            else:
                is_allowed = view.holds(way.needs, story)
            assert all(each.holds for each in needs + costs) == is_allowed, way.name
            verdicts.add(is_allowed)
        assert not way.pay or verdicts == {True, False}, way.name


@pytest.mark.parametrize("name", shelf.BUILT_IN)
def test_every_deed_is_legible(driver, name):
    page = Proofreader(driver.client.window.canvas.surface)
    for deck, story, index, way in ways(name):
        for view in positions(deck, story, way, 4):
            for phase in (Phase.CLOSE, Phase.MOVE):
                page.lines = []
                deed.draw(page, View(deck, replace(view.state, phase=phase)))
                task, needs, costs = checklist(view, index)
                wanted = {each.words for each in (task, *needs, *costs) if each}
                assert wanted <= {words for words, _ in page.lines}
    assert set(page.faults) == set()


def test_a_deed_that_can_be_afforded_still_shows_the_hero_that_it_lacks():
    deck = deck_of(
        """dawn story: start = true, next = "finale", deed = { name = "Gather voices",
        needs = [{ at = "ring" }, { have = "heroes", least = 3 }],
        pay = [{ spend = 5 }, { cycle = { pile = "hand", type = "song" } }] }""",
        "finale story: cost = 0, finale = true, aside = true",
        "ring place: cost = 1",
        "air song: cost = 1, do = { heal = 1 }",
        ally("dog"),
        ally("cat"),
    )
    (way,) = deck["dawn"].deed
    lists = (checklist(view, 0) for view in positions(deck, "dawn", way, 200))
    short = {tuple(c.words for c in each.needs + each.costs if not c.holds) for each in lists}
    assert {("2/3 heroes",), ("at Ring",), ("2/5 Source",), ("0/1 song",), ()} <= short


def offered(deck, **fields):
    state = replace(spellsaga.start(deck, 1).state, phase=Phase.CLOSE, visiting=True, **fields)
    view = View(deck, state)
    rows = visit.offers(view, Controller(None, print, print), Layout(view).visit)
    return [f"{row.entry.lead} {row.entry.words}" for row in rows]


def test_three_folk_at_one_place_each_show_their_price_and_what_it_buys():
    deck = shelf.load("highlands")
    start = spellsaga.start(deck, 1).state
    folk = [
        card.id for card in deck.cards if card.name in ("The Boatwife", "The Widow", "Beekeeper")
    ]
    shown = offered(
        deck,
        attached=folk,
        host=start.host | dict.fromkeys(folk, start.here),
        arrived=start.arrived | dict.fromkeys(folk, 9),
    )
    assert {
        "Help The Boatwife: Becomes Ferry Pole for 2 Source",
        "Help The Widow: Becomes Grey Shawl for 1 armor",
        "Help Beekeeper: Becomes Bee Skep for a song",
    } <= {words.partition(", and leaves. Item: ")[0] for words in shown}


def test_digging_shows_its_price_where_there_is_a_room_to_dig():
    deck = shelf.load("caves")
    start = spellsaga.start(deck, 1).state
    for place in start.places:
        can_dig = deck.next_rooms.get(place) in start.aside
        shown = offered(deck, here=place)
        assert ("Dig: Open the next room for 1 Source" in shown) == can_dig
    assert any(deck.next_rooms.get(place) in start.aside for place in start.places)
