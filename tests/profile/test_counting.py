"""A finished game is counted once, whatever else is going on."""

import json
import shutil

import pytest

from game.dev.campaigns import gentlest
from game.drive.spell_stages import crowded
from game.drive.stages import thrown_game
from game.match import record, spellsaga
from game.profile.storage import Storage
from saves import files
from tests.paths import CAMPAIGNS, FORMATS

RECORDED = json.loads(CAMPAIGNS.read_text("utf-8"))


def at_the_highlands(home):
    storage = Storage(home)
    storage.campaign.change(lambda campaign: campaign.skipping("prelude"))
    storage.flush()
    return storage


def won():
    match = crowded(finale=True, in_campaign=True)
    match.apply(match.engine.parse_action("play one-note"))
    return match


def standing(home):
    """At the next start: the campaign's deck, and how many games and replays there are."""
    storage = Storage(home)
    storage.close()
    games, replays = storage.statistics.content.games, list(home.glob("replays/*.saga"))
    return storage.campaign.content.current.deck, len(games), len(replays)


def test_two_wins_that_the_campaign_could_not_take_count_in_order_at_the_next_start(home, disk):
    storage = Storage(home)
    storage.campaign.change(lambda _: gentlest())
    storage.flush()
    storage.campaign.reread()
    disk.refuse("open", "campaign.msgpack")
    for game in next(iter(RECORDED.values()))[:2]:
        match = spellsaga.start(storage.campaign.content.next_deck(), game["seed"])
        for action in game["actions"].split(";"):
            match.apply(match.engine.parse_action(action))
        storage.conclude(match)
    storage.autosave(crowded())
    storage.flush()
    assert "the campaign" in storage.unsaved
    assert storage.replay(storage.statistics.content.games[-1]).content.log == match.log
    storage.close()
    disk.obey(None)
    assert standing(home) == ("forest", 2, 2)
    assert record.load(home / "saves" / "spell-autosave.saga").state == crowded().state


def test_games_ended_and_begun_on_a_full_disk_all_land_when_it_has_room(home, disk):
    storage, second, third = at_the_highlands(home), crowded(), crowded(in_battle=True)
    second.apply(second.engine.legal_actions(second.state)[0])
    disk.refuse("write")
    storage.conclude(won())
    storage.conclude(thrown_game())
    storage.autosave(second)
    storage.autosave(third)
    storage.flush()
    assert storage.campaign.reread().current.deck == "forest"
    assert storage.unfinished("spell-saga").content.state == third.state
    disk.obey(None)
    storage.close()
    assert standing(home) == ("forest", 2, 2)
    assert record.load(storage.folder / "spell-autosave-kept-1.saga").log == second.log


def test_a_win_counts_though_the_autosave_can_never_be_read(home, disk):
    at_the_highlands(home).close()
    disk.refuse("stat", "spell-autosave.saga")
    storage = Storage(home)
    storage.conclude(won())
    storage.close()
    assert standing(home) == ("forest", 1, 1)


def test_the_first_window_counts_what_a_killed_second_one_left(home, disk):
    first, second = at_the_highlands(home), Storage(home)
    disk.refuse("mkdir", "uncounted")
    second.conclude(won())
    second.flush()
    first.close()
    second.close()
    disk.obey(None)
    assert standing(home) == ("forest", 1, 1)
    assert "receipt" not in files.read(home / "saves" / "spell-autosave-2.saga")


def test_a_win_that_two_copies_count_does_not_count_again_after_going_back(home, disk):
    first = at_the_highlands(home)
    disk.refuse("mkdir", "replays")
    first.conclude(won())
    first.campaign.change(lambda campaign: campaign.back_at("highlands"))
    first.flush()
    second = Storage(home)
    second.flush()
    disk.obey(None)
    second.close()
    first.close()
    assert standing(home) == ("highlands", 1, 1)
    assert first.unsaved == second.unsaved == []


def test_a_deck_won_again_by_the_same_moves_after_going_back_moves_the_story_on(home):
    storage = at_the_highlands(home)
    storage.conclude(won())
    storage.campaign.change(lambda campaign: campaign.back_at("highlands"))
    storage.conclude(won())
    storage.close()
    assert standing(home) == ("forest", 1, 1)


def test_a_finished_autosave_with_no_receipt_is_not_counted_again(home):
    at_the_highlands(home).close()
    (home / "saves").mkdir()
    record.save(won(), home / "saves" / "spell-autosave.saga")
    assert standing(home) == ("highlands", 0, 0)


def test_the_stored_form_of_a_receipt_is_honoured(home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(FORMATS / "2-receipt.saga", home / "saves" / "autosave.saga")
    shutil.copy(FORMATS / "2-counted-campaign.msgpack", home / "campaign.msgpack")
    assert standing(home) == standing(home) == ("forest", 1, 1)
    storage = Storage(home)
    storage.close()
    assert len(storage.campaign.content.counted) == 1


@pytest.mark.parametrize("junk", [b"", b"junk"])
def test_a_damaged_uncounted_game_is_named_and_kept(home, junk):
    (home / "uncounted").mkdir(parents=True)
    (home / "uncounted" / f"{1:019}-{1:016}.saga").write_bytes(junk)
    storage = Storage(home)
    storage.close()
    assert "could not be counted" in storage.take_notice()
    assert [path.read_bytes() for path in home.glob("uncounted/*-unreadable-1.saga")] == [junk]
