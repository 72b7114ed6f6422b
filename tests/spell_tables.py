"""Spell Saga positions in a line or two, so that a test reads like a rules question.

A card is its id, its type and the inside of a TOML inline table:

    'wolf enemy: cost = 1, attack = 2, armor = 2, prize = { draw = 1 }'

Every deck also holds the `PLAIN` cards, unless a test gives its own under the same id.
"""

from functools import cache
from itertools import islice

import msgpack
import msgspec

from game.content.decks.reading import parse
from game.core.errors import IllegalActionError
from game.core.rng import Rng
from game.spellsaga import invariants
from game.spellsaga.cards.faces import Folk
from game.spellsaga.deal import deal
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules import flow
from game.spellsaga.rules.agenda import Run, Stage
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import FACE_DOWN, Phase, State, Zone
from game.spellsaga.rules.tableau import Tableau

MINSTREL = "minstrel hero: start = true, hero_limit = 3, item_limit = 3, source_limit = 9"
LAMP = f'{MINSTREL}, gauge = {{ name = "light", start = 2, most = 5 }}'
PLAIN = (
    MINSTREL,
    'sword item: start = true, cost = 1, use = { name = "Cut", do = { attack = 2 } }',
    "dawn story: start = true",
    "hill place: start = true, cost = 1",
    "ford place: start = true, cost = 1",
    "wood place: start = true, cost = 1",
    "tale story: cost = 0, copies = 4",
    "finale story: cost = 0, finale = true",
    "dust item: cost = 99, copies = 20",  # always Ignored
)
_TALES = ["dawn", "tale", "tale-2", "tale-3", "tale-4"]


def card(id_, kind, *fields):
    return f"{id_} {kind}: {', '.join(filter(None, fields))}"


def enemy(id_="wolf", text="", *, cost=1, attack=1, armor=1):
    return card(id_, "enemy", f"cost = {cost}, attack = {attack}, armor = {armor}", text)


def ally(id_="dog", text="", *, armor=2, item_limit=2):
    return card(id_, "hero", f"cost = 1, armor = {armor}, item_limit = {item_limit}", text)


def tool(id_, effects, text=""):
    """An item with one use."""
    return card(id_, "item", f'cost = 1, use = {{ name = "Use", do = [{effects}] }}', text)


def charm(rules, id_="charm"):
    """An item with lasting rules."""
    return card(id_, "item", f"cost = 1, lasting = [{rules}]")


def junk(ids, cost=1):
    """Items with no text."""
    return [card(id_, "item", f"cost = {cost}") for id_ in ids.split()]


@cache
def deck_of(*cards):
    """Read and checked as any deck is."""
    tables = {}
    for text in (*PLAIN, *cards):
        head, _, fields = text.partition(":")
        id_, kind = head.split()
        name = id_.replace("-", " ").title()
        parts = (f'id = "{id_}", type = "{kind}", name = "{name}"', " ".join(fields.split()))
        tables[id_] = f"{{ {', '.join(filter(None, parts))} }}"
    text = 'format = 1\nname = "Made Up"\ncard = [\n' + ",\n".join(tables.values()) + "\n]"
    return parse({"deck.toml": text.encode()})


class Position(Tableau):
    """A table that also answers for its state: `game.hand`. The deck's pile is `game.pile`."""

    def __init__(self, deck, state, steps=()):
        super().__init__(deck, state)
        self.engine = SpellSaga(deck)
        self.steps = list(steps)  # of the actions that led here from the last position

    def __getattr__(self, field):
        return getattr(self.state, field)

    @property
    def pile(self):
        return self.state.deck

    @property
    def view(self):
        return self.engine.observe(self.state, 0)

    @property
    def legal(self):
        return set(map(str, self.engine.legal_actions(self.state)))

    def events(self, *kinds):
        return [step.event for step in self.steps if not kinds or isinstance(step.event, kinds)]

    def after(self, *actions):
        """Saves and loads the game after each action, so every test is a test of that too."""
        state, steps = self.state, []
        for text in actions:
            steps += self.engine.apply(state, self.engine.parse_action(text))
            state = reloaded(self.engine, steps[-1].after)
            assert state == steps[-1].after
            assert state.result or self.engine.legal_actions(state)
        return Position(self.deck, state, steps)

    def visit(self, place):
        """Steps 1 to 8, with every drawn card going to hand."""
        return self.after(f"move {place}", "source 0")

    def refusal(self, action):
        before = self.state.copy()
        try:
            self.after(action)
        except IllegalActionError as error:
            assert self.state == before
            return str(error)
        raise AssertionError(f"{action} is legal")


def reloaded(engine, state):
    return engine.restore(msgpack.unpackb(msgpack.packb(msgspec.to_builtins(state))))


def morning(
    *cards,
    circle="hill ford wood",
    here="hill",
    allies="",
    items="sword",
    attached="",
    roaming="",
    story=1,
    hand="",
    action="",
    source=0,
    armor=3,
    top="",
    filler=8,
    known="",
    **rest,
):
    """Before step 1. Cards that are put nowhere are set aside; other keywords go to the state.

    Piles are ids between spaces. `story`, `source` and `armor` may be a number of plain cards.
    The deck is `top` and then `filler` plain cards; of the face-down cards only `known` are known.
    `circle="hill gate+hall"` has rooms. `allies="dog bear@ford"`, `items="sword lid@dog"`,
    `attached="widow@hill"` and `roaming="wolf@wood"` say where; the default is here, or with the
    starting hero.
    """
    deck = deck_of(*cards)
    dust = (card.id for card in deck.cards if card.id.startswith("dust"))

    def pile(given):
        return list(islice(dust, given)) if isinstance(given, int) else given.split()

    def placed(given, usual):
        return {each.partition("@")[0]: each.partition("@")[2] or usual for each in given.split()}

    heroes, prowlers = placed(f"minstrel {allies}", here), placed(roaming, here)
    held, tied = placed(items, "minstrel"), placed(attached, here)
    tales = _TALES[:story] if isinstance(story, int) else story.split()
    fields = {
        "seed": 0,
        "rolls": 1,
        "here": here,
        "circle": tuple(tuple(slot.split("+")) for slot in circle.split()),
        "deck": pile(top) + pile(filler),
        "hand": pile(hand),
        "action": pile(action),
        "source": pile(source),
        "armor": pile(armor),
        "story": tales,
        "heroes": list(heroes),
        "items": list(held),
        "attached": list(tied),
        "roaming": list(prowlers),
        "at": heroes | prowlers,
        "host": held | tied,
        "turned": {item: 1 for item in held if isinstance(deck[item], Folk)},
        "progress": [0] * len(deck[tales[-1]].deed),
    }
    state = State(**fields | rest)
    somewhere = {card for zone in Zone for card in state.pile(zone)}
    state.aside = [card.id for card in deck.cards if card.id not in somewhere]
    in_play = [*heroes, *tales, *state.places, *held, *tied, *prowlers]
    state.arrived = {card: serial for serial, card in enumerate(in_play, 1)}
    state.serial = len(in_play)
    hidden = [card for zone in FACE_DOWN for card in state.pile(zone)]
    state.unknown = {card: (1, 1) for card in hidden if card not in known.split()}
    invariants.checked(deck, state)
    return Position(deck, state)


def table(*cards, **piles):
    """During a visit here, once step 7 has dealt with `action`: in a battle, or after step 8."""
    start = morning(*cards, **{"visiting": True, "phase": Phase.ACKNOWLEDGE} | piles)
    game = Game(start.deck, start.state, steps := [])
    game.state.agenda = [Run(Stage.SETTLE), Run(Stage.ACKNOWLEDGE)]
    flow.run(game)
    invariants.checked(game.deck, game.state)
    return Position(game.deck, game.state, steps)


def sung(effects, *cards, hand="", **piles):
    """Just after playing `spell`, a song with these effects."""
    spell = f"spell song: do = [{effects}]"
    return table(spell, *cards, hand=f"spell {hand}", **piles).after("play spell")


def dealt(*cards, seed=0):
    deck = deck_of(*cards)
    return Position(deck, deal(deck, seed))


def random_game(deck, seed, length=200):
    """Yields each position with the action taken in it, for at most `length` actions."""
    engine, rng, state = SpellSaga(deck), Rng(seed, "test"), deal(deck, seed)
    for _ in range(length):
        if state.result:
            return
        action = rng.choice(engine.legal_actions(state))
        yield state, action
        state = engine.apply(state, action)[-1].after
