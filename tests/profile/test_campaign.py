import json

import msgspec
import pytest
from msgspec.structs import replace

from game.content import campaign as content
from game.content.campaign import Wishes, wished
from game.content.decks import checks, shelf
from game.core.errors import SetupError
from game.dev.campaigns import finales
from game.match import spellsaga
from game.match.chronicle import Chapter
from game.profile.campaign import Campaign, Outcome
from game.profile.campaign_file import decode
from game.profile.storage import Storage
from game.spellsaga.cards.faces import faces
from game.spellsaga.cards.terms import Stat
from saves import files
from saves.errors import DamagedSaveError, SaveError
from tests.paths import CAMPAIGNS

RECORDED = json.loads(CAMPAIGNS.read_text("utf-8"))
AGAIN = "the cards have changed; run: python -m game.dev.campaigns"


@pytest.fixture
def storage(home):
    opened = Storage(home)
    yield opened
    opened.close()


def ended(campaign, *, won=True, marks=(), kept=()):
    deck = campaign.next_deck()
    journal = (Chapter(finales(deck)[0], 30),)
    return Outcome(deck.origin, deck.setting, won, (*deck.setting.marks, *marks), kept, journal)


def in_the_forest(**how):
    campaign = Campaign.new().skipping("prelude")
    return campaign.after(ended(campaign, **how))


def test_every_ending_has_a_recording():
    assert list(RECORDED) == finales(shelf.load("ending")), AGAIN


def test_a_win_passes_on_the_marks_and_offers_what_was_kept():
    campaign = in_the_forest(marks=["kept-the-ribbon"], kept=("notched-sword", "isla", "psalter"))
    assert campaign.current.keepsakes == ["isla", "psalter"]
    state = spellsaga.start(campaign.carrying("psalter").next_deck(), 0).state
    assert "psalter" in state.items and "isla" not in state.heroes
    assert "green-ribbon" not in state.aside and "page-ash" in state.aside


def test_a_defeat_keeps_the_checkpoint():
    campaign = in_the_forest(marks=["kept-the-ribbon"], kept=("isla",))
    beaten = campaign.after(ended(campaign, won=False, marks=["caged-the-wren"]))
    assert beaten.current == replace(campaign.current, defeats=1)


def test_free_play_and_old_saves_move_nothing_but_the_kits_won():
    campaign = in_the_forest()
    game = ended(campaign)
    after = campaign.after(replace(game, setting=replace(game.setting, in_campaign=False)))
    assert after == replace(campaign, kits_won=campaign.kits_won | {"forest": (game.setting.kit,)})
    assert campaign.after(ended(Campaign.new().skipping("prelude"))) == campaign


def test_going_back_keeps_what_was_reached_and_met():
    campaign = in_the_forest().meeting("forest", ["pim"]).back_at("highlands")
    assert (campaign.current.deck, campaign.current.is_won) == ("highlands", False)
    assert campaign.has_reached("forest") and not campaign.has_reached("caves")
    assert campaign.met == {"forest": ("pim",)}


def test_two_running_copies_keep_each_others_progress(storage, home):
    other = Storage(home)
    assert other.campaign.content == storage.campaign.content
    storage.campaign.change(lambda campaign: campaign.skipping("prelude"))
    storage.flush()
    other.campaign.change(lambda campaign: campaign.meeting("prelude", ["yard-dog"]))
    other.close()
    campaign = storage.campaign.reread()
    assert (campaign.current.deck, campaign.met) == ("highlands", {"prelude": ("yard-dog",)})


def test_progress_that_the_disk_refused_is_written_later(storage, home, monkeypatch):
    def refuse(*_):
        raise SaveError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(files, "write", refuse)
        storage.campaign.change(lambda campaign: campaign.skipping("prelude"))
        storage.flush()
        assert storage.campaign.reread().current.deck == "highlands"
    assert storage.take_notice() == "The disk is full. The game will keep trying."
    storage.flush()
    assert decode(files.read(home / "campaign.msgpack"), "").current.deck == "highlands"


def test_a_damaged_campaign_falls_back_and_says_so(home):
    storage = Storage(home)
    storage.campaign.change(lambda campaign: campaign.skipping("prelude"))
    storage.flush()
    storage.campaign.change(lambda campaign: campaign.at_difficulty("harsh"))
    storage.close()
    (home / "campaign.msgpack").write_bytes(b"junk")
    storage = Storage(home)
    assert storage.campaign.content.current.deck == "highlands"
    assert "campaign.msgpack" in storage.take_notice()
    storage.close()


@pytest.mark.parametrize(
    "damage",
    [
        {"checkpoints": []},
        {"checkpoints": [{"deck": "caves"}]},
        {"checkpoints": [{"deck": "prelude", "marks": ["not an id"]}]},
        {"checkpoints": [{"deck": "prelude", "journal": [{"story": "yard-dog", "turn": 1}]}]},
        {"difficulty": "brutal"},
    ],
)
def test_an_impossible_campaign_is_refused(damage):
    with pytest.raises(DamagedSaveError):
        decode(msgspec.to_builtins(Campaign.new()) | damage, "campaign")


@pytest.mark.parametrize("name", shelf.BUILT_IN)
def test_a_deck_is_sound_and_illustrated_with_its_default_carry_over(name):
    deck = wished(shelf.load(name), Wishes("harsh"), 0)
    assert checks.problems(deck) == []
    wanted = [("pictures", extra) for extra in ("map", "fallen")]
    for face in (face for card in deck.cards for face in faces(card)):
        shelves = ["pictures", *["figures"] * (face.kind in ("hero", "enemy"))]
        wanted += [(each, face.picture or face.id) for each in shelves]
    assert [each for each in wanted if shelf.picture(deck, *each) is None] == []


def test_the_prelude_has_exactly_25_cards():
    assert len(shelf.load("prelude").cards) == 25


def test_a_deck_recalls_only_marks_that_an_earlier_one_makes():
    made = set()
    for deck in map(shelf.load, shelf.BUILT_IN):
        assert set(deck.recalls) <= made
        stories = [card for card in deck.cards if card.kind == "story"]
        made |= {mark for story in stories for way in content.marks_of(story) for mark in way}


def test_a_difficulty_is_printed_on_the_starting_hero():
    def block(difficulty):
        deck = wished(shelf.load("highlands"), Wishes(difficulty), 0)
        return spellsaga.start(deck, 0).view(0).figure(Stat.BLOCK, 0)

    assert block("Gentler") > block(None) == block("standard")


@pytest.mark.parametrize(
    ("deck", "wishes", "words"),
    [
        ("forest", Wishes(difficulty="harsher"), "did you mean 'harsh'"),
        ("forest", Wishes(carry="woodax"), "did you mean 'woodaxe'"),
        ("forest", Wishes(carry="dripstone"), "No deck before The Forest"),
        ("prelude", Wishes(carry="sling"), "No deck before"),
        ("caves", Wishes(carry="green-ribbon"), "does not fit The Caves"),
        ("forest", Wishes(marks=["woke-her"]), "No earlier deck makes"),
    ],
)
def test_a_wish_that_cannot_be_met_is_explained(deck, wishes, words):
    with pytest.raises(SetupError, match=words):
        wished(shelf.load(deck), wishes, 0)


def test_a_deck_played_by_itself_has_a_past_that_follows_the_seed():
    pasts = [set(wished(shelf.load("caves"), Wishes(), seed).setting.marks) for seed in range(20)]
    assert all(len(past & {"freed-the-wren", "caged-the-wren"}) == 1 for past in pasts)
    assert set(shelf.load("caves").recalls) <= set().union(*pasts)
