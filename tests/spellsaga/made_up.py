"""Decks for random play: one with a little of everything, and generated ones."""

from msgspec import inspect as types
from msgspec.structs import replace

from game.content.decks import checks
from game.core.rng import Rng
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Enemy, Face, Folk, Song, Story
from game.spellsaga.cards.terms import Cards, CardType, Pile
from tests.spell_tables import MINSTREL, ally, deck_of, enemy, junk, tool

CAST = (
    f'{MINSTREL}, armor = 4, gauge = {{ name = "light", start = 2, most = 4 }}',
    'dawn story: start = true, next = "tale", deed = { name = "Win", when = "defeat" }',
    "tale story: cost = 1, copies = 2",
    "finale story: cost = 4, finale = true",
    "last story: cost = 3, chapter = 2",
    "opener song: do = { chapter = 2 }",
    "dust item: cost = 2, copies = 2",
    ally("dog", "regenerating = true", armor=1),
    ally("bear", 'tags = ["beast"]'),
    ally("owl", item_limit=0),
    enemy("wolf", 'tags = ["beast"]'),
    enemy("rat", cost=0, attack=0),
    enemy("ogre", 'stage = { name = "Worse", attack = 1, armor = 1 }'),
    'widow folk: cost = 1, item = { name = "Shawl" }',
    "monk folk: cost = 0",
    'gate place: cost = 0, group = "Keep", room = 1',
    'hall place: cost = 0, group = "Keep", room = 2',
    'attic place: cost = 0, group = "Keep", room = 3',
    "cellar place: cost = 0, annex = true",
    "moor place: cost = 0",
    "air song",
    "hymn song: cost = 2",
    *junk("cup lid rope", 0),
)
EVERYTHING = (
    *CAST,
    enemy("rat", 'prize = { take = "deck" }, penalty = { send = "this" }', cost=0, attack=0),
    """widow folk: cost = 1, item = { name = "Shawl", lasting = { change = "block", by = 1 } },
        use = { name = "Ask", do = "transform" }""",
    'air song: do = [{ peek = 2 }, { attach = "this", to = "items" }]',
    """hymn song: do = { choose = [
        { name = "Rest", do = { heal = 2 } },
        { name = "Roam", pay = { cycle = "hand" }, do = { travel = "map" } }] }""",
    tool("cup", '{ cut = 1, then = { heal = 1 }, otherwise = { cycle = "map" } }'),
    tool("lid", '{ block = 1 }, { rule = { can = "strike-first" }, lasts = "battle" }'),
)

_FIELDS = {
    Face: ("use", "trigger", "lasting"),
    Enemy: ("prize", "penalty", "move", "move", "between"),
    Song: ("do", "do"),
}
_RARE_FIELDS = {Face: ("pay", "needs"), Story: ("deed",)}
_SHAPES = {}


def generated(seed):
    """The cast, with text drawn from the types of the whole vocabulary. It passes the checks."""
    plain, rng = deck_of(*CAST), Rng(seed, "deck")
    cards = {card.id: _written(card, plain, rng) for card in plain.cards}
    while found := checks.problems(deck := Deck("Generated", tuple(cards.values()))):
        faulty = {problem.card for problem in found if cards[problem.card] != plain[problem.card]}
        cards |= {card: plain[card] for card in faulty or cards}
    return deck


def _written(face, deck, rng):
    if isinstance(face, Folk) and face.item:
        face = replace(face, item=replace(face.item, use=_written(deck["cup"], deck, rng).use))
    shapes = _SHAPES.get(type(face)) or _SHAPES.setdefault(type(face), _shapes(type(face)))
    for _ in range(4):
        among = _RARE_FIELDS if rng.below(10) == 0 else _FIELDS
        field = rng.choice(
            [f for kind, each in among.items() if isinstance(face, kind) for f in each]
        )
        more = _value(shapes[field].item_type, field, deck, rng, 0)
        draft = replace(face, **{field: (*getattr(face, field), more)[-3:]})
        if not checks.problems_of_part([draft], deck.by_id):
            face = draft
    return face


def _shapes(kind):
    return {field.name: field.type for field in types.type_info(kind).fields}


def _value(shape, field, deck, rng, depth):
    match shape:
        case types.UnionType(options):
            options = [each for each in options if not isinstance(each, types.NoneType)]
            if isinstance(options[0], types.IntType) and rng.below(3):
                options = options[:1]
            return _value(rng.choice(options), field, deck, rng, depth)
        case types.VarTupleType(item, least):
            length = (least or 1) + (rng.below(3) == 0)
            return tuple(_value(item, field, deck, rng, depth) for _ in range(length))
        case types.StructType(cls) if cls is Cards:
            return _cards(field, deck, rng)
        case types.StructType(cls, parts):
            return cls(
                **{
                    part.name: _value(part.type, part.name, deck, rng, depth + 1)
                    for part in parts
                    if part.required or (depth < 3 and rng.below(1 + _rarity(part.name)) == 0)
                }
            )
        case types.IntType(ge=least):
            return max(least, rng.choice([-1, 0, 1, 1, 1, 2, 3]))
        case types.EnumType(cls):
            return rng.choice(list(cls))
        case types.BoolType():
            return bool(rng.below(2))
    return "omen"


def _rarity(field):
    return {"by": 0, "answer": 0, "then": 0, "do": 0, "needs": 4, "pay": 4, "of": 4}.get(field, 2)


def _cards(field, deck, rng):
    if rng.below(4) == 0:
        return Cards(card=rng.choice(deck.cards).id)
    piles = [None, Pile.THIS] if field == "of" else [*Pile, Pile.THIS, Pile.DECK, Pile.HAND]
    pile = rng.choice(piles)
    is_mixed = pile in (None, Pile.HAND, Pile.ACTION, Pile.DECK, Pile.ASIDE)
    kind = rng.choice(list(CardType)) if is_mixed and rng.below(2) else None
    count = rng.choice([1, 1, 2, "all"]) if field == "cards" else 1
    return Cards(pile, type=kind, count=count)
