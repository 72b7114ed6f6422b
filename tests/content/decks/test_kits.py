import pytest

from game.content.campaign import Wishes, wished
from game.content.decks import shelf
from game.content.decks.problem import DeckError
from game.content.decks.reading import parse
from game.core.errors import SetupError
from game.core.rng import Rng
from game.match import record, spellsaga
from game.spellsaga.cards.kits import Kit
from tests.content.decks.test_guide import FILES, section
from tests.paths import ROOT

EXAMPLE = str(ROOT / "docs" / "example-deck")


def with_kit(text):
    return parse({**FILES, "third.toml": f'[[kit]]\nname = "New"\nblurb = "So."\n{text}'.encode()})


def started(deck, kit):
    return spellsaga.start(wished(deck, Wishes(kit=kit), 0), 0)


def test_a_kit_changes_the_set_up_and_the_first_is_the_default():
    plain, signals = (
        spellsaga.KIND.new(spellsaga.Request(EXAMPLE, kit=kit)) for kit in (None, " Signals")
    )
    assert (plain.state.items, plain.state.hand) == (["boathook"], [])
    assert (signals.state.items, signals.state.hand) == (["flare-pistol"], ["hauling-song"])
    assert "boathook" not in signals.view(0).deck.by_id
    assert signals.view(0).source_limit == plain.view(0).source_limit + 1


def test_a_kits_own_cards_are_out_of_the_game_with_any_other_with_copies_and_passages():
    deck = with_kit('only = ["wrack-crab", "waiting-boy"]')
    for kit, cards, passages in (("new", 20, 3), (None, 16, 2)):
        ready = started(deck, kit).view(0).deck
        assert (len(ready.cards), len(ready.passages)) == (cards, passages)


def test_a_kitted_game_is_saved_and_plays_on():
    deck = with_kit('item = "flare-pistol"\nplay = ["boathook", "waiting-boy", "tower-stair"]')
    match, rng = started(deck, "new"), Rng(0)
    assert {"boathook", "waiting-boy", "tower-stair"} < match.state.arrived.keys()
    while not match.is_over and len(match.log) < 30:
        match = record.decode(record.encode(match), "save")
        match.apply(rng.choice(match.engine.legal_actions(match.state)))
    assert spellsaga.start(match.view(0).deck, 0).state == match.deal


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('item = "flare-pistl"', "third.toml, kit 'new', item: no card has the id 'flare-pistl'; "),
        ('item = "wrack-crab"', "must be an item"),
        ('hand = "oil"', "hand[1]: a story card cannot belong to a kit"),
        ('hand = "boathook"', "is a starting card"),
        ('hand = ["hauling-song", "hauling-song"]', "is set out twice"),
        ('play = "hauling-song"', "cannot start in play"),
        ('play = "lamp-room"', "inner room"),
        ('id = "signals"', "2 kits have the id"),
        ('id = "each"', "own words"),
        ('hnad = "oil"', "kit 'new', hnad: 'hnad' is not a key of this kit table"),
        ('only = "drowned-pilot"', "kit 'keepers-round', card 'oil'"),
        ('lasting = { can = "sing", needs = { marked = "x" } }', "kit 'new', card 'the-keeper'"),
    ],
)
def test_a_wrong_kit_is_refused(text, complaint):
    with pytest.raises(DeckError) as caught:
        with_kit(text)
    assert complaint in str(caught.value)


def test_an_unknown_kit_is_refused():
    with pytest.raises(SetupError, match=r"no kit 'signal'; did you mean 'signals'\?$"):
        started(shelf.load(EXAMPLE), "signal")


def test_the_guide_has_every_field():
    assert all(f"`{field}`" in section("Kits") for field in Kit.__struct_fields__)
