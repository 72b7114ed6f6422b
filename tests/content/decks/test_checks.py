import pytest
from msgspec.structs import replace

from game.content.decks import checks
from game.content.decks.problem import DeckError
from game.content.decks.reading import parse
from game.spellsaga.cards.terms import Have, Not, Tally
from tests.paths import EXAMPLE

FILES = {path.name: path.read_text("utf-8") for path in EXAMPLE.glob("*.toml")}
del FILES["kits.toml"]  # they have tests of their own
NEEDED = {"enemy": "attack = 1\narmor = 1\n"}
DEED = "next = 'oil'\ndeed = {{ name = 'Way'{} }}".format
STAGE = "[[card.stage]]\nname = 'Y'\nattack = 1\narmor = 1\n"


def problems(files):
    try:
        parse({name: text.encode() for name, text in files.items()})
    except DeckError as error:
        return error.problems
    return []


def with_card(kind, text):
    card = f"[[card]]\nname = 'X'\ntype = '{kind}'\ncost = 1\n{NEEDED.get(kind, '')}{text}"
    return problems({**FILES, "x.toml": card})


def edited(*changes):
    files = dict(FILES)
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        name = next(name for name in sorted(files) if old in files[name])
        files[name] = files[name].replace(old, new, 1)
    return [str(problem) for problem in problems(files)]


@pytest.mark.parametrize(
    ("kind", "text", "field", "words"),
    [
        ("song", "do = { take = 'oill' }", "do[1].take", "did you mean 'oil'?"),
        ("song", "do = { cycle = 'hnad' }", "do[1].cycle", "did you mean 'hand'?"),
        ("song", "needs = { have = 'sorce' }", "needs[1].have", "did you mean 'source'?"),
        ("song", "needs = { at = 'shore' }", "needs[1].at", '{ tag = "shore" }'),
        ("song", "needs = { have = 'oilskin' }", "needs[1].have", "face of 'waiting-boy'"),
        ("song", "needs = { at = { tag = 'shor' } }", "needs[1].at.tag", "mean 'shore'?"),
        ("song", "needs = { marked = 'lit' }", "needs[1].marked", "nothing sets"),
        ("song", "do = { chapter = 3 }", "do[1].chapter", "no card is in chapter 3"),
        ("song", "chapter = 3", "chapter", "nothing opens"),
        ("song", "aside = true\ndo = { take = 'x' }", "aside", "set aside"),
        ("song", "do = { take = 'it' }", "do[1].take", "only at the moments"),
        ("song", "do = { attack = 'cut' }", "do[1].attack", "only inside"),
        ("song", "do = { take = { type = 'item' } }", "do[1].take", "'pile' or a 'card'"),
        ("song", "do = { take = { card = 'oil', type = 'item' } }", "do[1].take", "no card fits"),
        ("song", "do = { summon = 'hand' }", "do[1].summon", "for enemies"),
        ("song", "do = { send = 'oil' }", "do[1].send", "for enemies"),
        ("song", "do = { play = 'wrack-crab' }", "do[1].play", "cannot be played"),
        ("song", "do = 'stay'", "do[1]", "prize or penalty"),
        ("song", "do = { prowl = 1 }", "do[1]", "only an enemy"),
        ("song", "needs = { have = { pile = 'deck', cost = 1 } }", "needs[1].have", "peek"),
        ("song", "needs = { have = { pile = 'hand', count = 2 } }", "needs[1].have.count", "least"),
        ("song", "needs = { have = 'hand', least = 2, most = 1 }", "needs[1].least", "nothing is"),
        ("song", "needs = { near = 'hand' }", "needs[1].near", "not on the map"),
        ("item", "pay = [{ spend = 1 }, { spend = 1 }]", "pay[2]", "twice"),
        ("item", "pay = { cycle = 'deck' }", "pay[1].cycle", "hidden"),
        ("item", "pay = { cycle = 'oil' }", "pay[1].cycle", "name the pile"),
        ("item", "pay = { counters = 1 }", "pay[1].counters", "negative"),
        ("item", "pay = { counters = 'counters' }", "pay[1].counters", "negative"),
        ("item", "pay = { counters = -1, cards = 'here' }", "pay[1].cards", "this card"),
        ("item", "lasting = { change = 'attack' }", "lasting[1]", "'by' or 'to'"),
        ("item", "lasting = { change = 'sight', by = 1, of = 'this' }", "lasting[1].of", "only"),
        ("item", "lasting = { change = 'price', by = 1, of = 'hand' }", "lasting[1].of", "'this'"),
        ("item", "trigger = { when = 'hurt', of = 'oil', do.heal = 1 }", "trigger[1].of", "only"),
        ("folk", "use = { name = 'U', do = 'transform' }", "use[1].do[1]", "[card.item]"),
        ("folk", "use = { name = 'U', do.heal = 1, flips = false }", "use[1].flips", "an item"),
        ("folk", "item = { name = 'Y', cost = 1 }", "item.cost", "card itself"),
        ("enemy", "use = { name = 'U', do.heal = 1 }", "use", "no use"),
        ("enemy", STAGE + "aside = true", "stage[1].aside", "card itself"),
        ("hero", "hero_limit = 2", "hero_limit", "starting hero"),
        ("song", "start = true", "start", "1 of type song"),
        ("place", "start = true", "start", "4 of type place"),
        ("place", "room = 1", "group", "group"),
        ("place", "group = 'G'", "room", "room number"),
        ("place", "group = 'G'\nroom = 2", "room", "no room 1"),
        ("place", "group = 'G'\nroom = 1\nannex = true", "annex", "group"),
        ("place", "group = 'The Lighthouse'\nroom = 2", "room", "'lamp-room' is already"),
        ("story", DEED(", when = 'play', do.ready = 'it'"), "deed[1].do[1].ready", "'needs'"),
        ("song", "do = { travel = 'hand' }", "do[1].travel", "not on the map"),
        ("song", "do = { flip = 'allies' }", "do[1].flip", "type item"),
        ("enemy", "pay = { spend = 1 }", "pay", "never played"),
        ("story", "next = 'oil'", "deed", "needs a deed"),
        ("story", "deed = { name = 'Way', when = 'defeat' }", "next", "needs 'next'"),
        ("story", DEED(""), "deed[1]", "'when', 'needs' or 'pay'"),
        ("story", DEED(", when = 'visit', pay.spend = 1"), "deed[1].pay", "never both"),
        ("story", DEED(", when = 'enter'"), "deed[1].when", "own moment"),
        ("story", DEED(", when = 'hurt', of = 'oil'"), "deed[1].of", "only with the moments"),
        ("story", DEED(", pay.spend = 1, times = 2"), "deed[1].times", "only with 'when'"),
        ("story", DEED(", pay.spend = 1, of = 'oil'"), "deed[1].of", "only with 'when'"),
    ],
)
def test_text_that_cannot_work_is_refused_where_it_stands(kind, text, field, words):
    (problem,) = with_card(kind, text)
    assert (problem.file, problem.card, problem.field) == ("x.toml", "x", field)
    assert words in problem.message


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("song", "needs = { have = 'deck', least = 5 }"),
        ("song", "do = { cut = 0, then = { attack = 'cut' } }"),
        ("song", "do = { mark = 'lit' }\nneeds = { marked = 'lit' }"),
        ("song", "do = { summon = { pile = 'hand', type = 'enemy' } }"),
        ("item", "pay = { counters = { of = 'counters', times = -1 } }"),
        ("item", "trigger = { when = 'defeat', do = { send = 'it' } }"),
        ("enemy", "penalty = { cut = 2, then = 'stay' }"),
        ("story", DEED(", when = 'play', needs.at = 'it'")),
        ("song", "needs = { at = 'allies' }\ndo = { travel = { tag = 'shore' } }"),
        ("story", "copies = 2\nprose = 'Side stories, which lead nowhere.'"),
    ],
)
def test_unusual_text_that_works_is_accepted(kind, text):
    assert with_card(kind, text) == []


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('name = "Slipway"', 'name = "Shingle"', "2 cards have the id 'shingle'"),
        ('"Flare Pistol"', '"Wrack Crab 2"', "2 cards have the id 'wrack-crab-2'"),
        ('name = "Slipway"', 'name = "Keep"', "game's own words"),
        ('name = "Slipway"', 'name = "Source"', "game's own words"),
        ("hero_limit = 2", "", "hero_limit: it counts the starting hero"),
        ("item_limit = 2", "", "item_limit: the starting hero holds an item"),
        ('"item"\nstart = true', '"item"', "0 of type item"),
        ("armor = 3", "aside = true", "cannot be set aside"),
        ("armor = 3", "chapter = 2", "later chapter"),
        ('"Slipway"', '"Slipway"\nannex = true', "cannot be an annex"),
        ('"Net Loft"', '"Net Loft"\ngroup = "The Lighthouse"\nroom = 3', "room above 1"),
        ("armor = 3", "trigger = { when = 'enter', do.heal = 1 }", "never hears 'enter'"),
        ("finale = true", "", "nobody can win"),
        ("wins the game\ncost = 2", "\ncost = 3", "never be Acknowledged"),
        ('cost = 2\nlook = "fire"', "", "'flare-pistol', cost: with no cost"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(old, new, words):
    (problem,) = edited(old, new)
    assert words in problem


def test_the_starting_story_card_is_no_finale():
    assert "cannot be a finale" in edited('next = "oil"', 'next = "oil"\nfinale = true')[0]


def test_a_story_card_that_is_too_dear_bars_the_way():
    dear, finale = edited("cost = 1  # Acknowledged", "cost = 2  #")
    assert "card 'oil', cost: it can never be Acknowledged" in dear
    assert "the story stops at 'dark-lamp'" in finale


def test_a_broken_link_in_the_story_names_the_finale_too():
    dangling, aside, finale = edited('next = "landfall"', 'next = "landfal"')
    assert "card 'oil', next: no card has the id 'landfal'; did you mean 'landfall'?" in dangling
    assert "card 'landfall', aside" in aside
    assert "nothing leads to this finale from the start; the story stops at 'oil'" in finale


def test_cards_that_only_lead_to_each_other_do_not_reach_the_finale():
    loop = ("attack = 2\narmor = 2", "attack = 2\narmor = 2\nprize = { take = 'oil' }")
    (problem,) = edited('next = "oil"', 'next = "boathook"', *loop)
    assert "nothing leads to this finale" in problem


@pytest.mark.parametrize(
    "effect", ["take = 'landfall'", "take = { pile = 'aside', type = 'story', cost = 2 }"]
)
def test_an_effect_can_lead_to_the_finale(effect):
    assert edited('next = "landfall"', 'next = "boathook"', "peek = 2 }", effect + "}") == []


@pytest.mark.parametrize(
    "change",
    [
        ('can = "strike-first"', 'change = "sight", by = 1'),
        ("{ peek = 2 }", "{ play = 'landfall' }"),
    ],
)
def test_a_dear_finale_is_accepted_with_sight_or_an_effect_that_plays_it(change):
    assert edited("wins the game\ncost = 2", "\ncost = 3", *change) == []


def test_the_nearest_id_is_found_among_many():
    (problem,) = with_card("song", "copies = 100\ndo = { take = 'flair-pistol' }")
    assert "did you mean 'flare-pistol'?" in problem.message


def test_a_problem_shared_by_copies_is_listed_once():
    assert [problem.card for problem in with_card("song", "copies = 9\ndo = 'stay'")] == ["x"]


def test_a_deck_from_a_save_is_held_to_what_a_file_could_say():
    deck = parse({name: text.encode() for name, text in FILES.items()})
    condition = Have(Tally.TURN)
    for _ in range(2000):
        condition = Not(condition)
    cards = (replace(deck.hero, needs=(condition,)), *deck.cards[1:])
    name, depth = checks.problems(replace(deck, name="a\nb", cards=cards))
    assert "U+000A" in name.message and "levels deep" in depth.message
