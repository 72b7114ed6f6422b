from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from game.content import campaign
from game.content.daily import calendar, tale_of
from game.content.decks import shelf
from game.content.decks.checks import problems
from game.content.decks.kits import kitted
from game.drive.tours.daily import played_at_random
from game.match import record, spellsaga
from game.profile import campaign_file, daily
from game.profile.storage import Storage
from game.spellsaga.cards.faces import Story
from game.spellsaga.rules.state import Result
from saves import files
from tests.paths import FORMATS

DAY = date(2026, 1, 1)
PRELUDE = next(day for n in range(4) if (day := DAY + timedelta(n)).toordinal() % 4 == 2)


def scores(home):
    storage = Storage(home)
    storage.close()
    return storage.daily.content


def test_a_date_has_one_tale_and_every_deck_meets_every_twist():
    assert tale_of(DAY).daily.seed == 641420538
    count = len(calendar().deck) * len(calendar().twist)
    tales = [tale_of(DAY + timedelta(n)) for n in range(count)]
    assert len({(tale.deck.origin, tale.twist.name) for tale in tales}) == count


@pytest.mark.parametrize("name", [each.id for each in calendar().deck])
def test_every_twist_suits_the_deck(name):
    rules = tuple(rule for twist in calendar().twist for rule in twist.lasting)
    triggers = tuple(each for twist in calendar().twist for each in twist.trigger)
    assert problems(kitted(shelf.load(name)).with_hero_text(rules, triggers)) == []


def test_how_a_score_is_reckoned():
    tale = tale_of(PRELUDE)
    match = spellsaga.start(tale.deck, tale.daily.seed)
    assert daily.score(match) is None
    match.state = replace(match.deal, result=Result.WON, turn=21, armor=match.deal.armor[:2])
    assert daily.score(match).points == 1000 + 2 * 20 + (30 - 21) * 10
    match.state = replace(match.deal, result=Result.LOST)
    assert daily.score(match).points == 0
    told = [card.id for card in tale.deck.cards if isinstance(card, Story) and not card.finale]
    match.state = replace(match.state, story=told)
    assert daily.score(match).points == 500 * (len(told) - 1) // len(told)
    match.seed += 1
    assert daily.score(match) is None


def test_only_the_first_unassisted_game_counts_and_for_the_day_of_its_tale(home):
    helped, first, second = (played_at_random(PRELUDE, seed) for seed in range(3))
    helped.assisted = True
    storage = Storage(home)
    storage.conclude(helped)
    assert storage.daily.content.days == ()
    storage.conclude(record.decode(record.encode(first), "a resumed save"))
    storage.conclude(second)
    storage.close()
    assert daily.score(first) != daily.score(second)
    assert scores(home).days == (daily.score(first),)
    assert [scores(home).streak(PRELUDE + timedelta(n)) for n in range(3)] == [1, 1, 0]


def test_a_score_that_could_not_be_written_is_counted_at_the_next_start(home, disk):
    storage = Storage(home)
    storage.daily.reread()
    disk.refuse("open", "daily.msgpack")
    storage.conclude(match := played_at_random(PRELUDE))
    storage.close()
    assert not (home / "daily.msgpack").exists()
    disk.obey(None)
    assert scores(home).days == scores(home).days == (daily.score(match),)


def test_a_damaged_file_is_named_and_kept(home):
    home.mkdir(parents=True, exist_ok=True)
    (home / "daily.msgpack").write_bytes(b"torn")
    storage = Storage(home)
    assert storage.daily.content.days == ()
    assert "daily.msgpack" in storage.take_notice()
    storage.conclude(played_at_random(PRELUDE))
    storage.close()
    assert [path.read_bytes() for path in home.glob("daily-unreadable-*")] == [b"torn"]


def test_stored_scores_kits_and_tales_open():
    stored = daily.decode(files.read(FORMATS / "2-daily.msgpack"), "daily")
    assert (stored.best.points, stored.streak(DAY)) == (1330, 2)
    progress = campaign_file.decode(files.read(FORMATS / "2-kits-campaign.msgpack"), "campaign")
    assert (progress.kits, progress.kits_won) == ({"forest": "a"}, {"highlands": ("b",)})
    setting = record.load(FORMATS / "2-kit-and-twist.saga").view(0).deck.setting
    assert (setting.kit, setting.daily.day) == ("signals", DAY.toordinal())


def test_each_ending_has_a_hint():
    cards = shelf.load(campaign.plan().leg[-1].deck).cards
    finales = {card.id for card in cards if isinstance(card, Story) and card.finale}
    assert {ending.card for ending in campaign.plan().ending} == finales
