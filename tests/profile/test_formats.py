"""The files in `formats/` were written by each version of the format. None is ever changed."""

import msgpack
import msgspec
import pytest

from game.content.decks import shelf
from game.core.rng import Rng
from game.match import record
from game.match.games import kind_of
from game.match.saga import LADDER
from game.profile import campaign_file, statistics
from game.profile.rating import rate
from game.profile.settings import Speed, Telling, decode_settings
from game.scenes.saga.wishes import Wishes
from saves import files
from saves.envelope import seal
from saves.errors import DamagedSaveError
from saves.migrations import VERSION
from tests.paths import FORMATS

every_version = pytest.mark.parametrize("version", range(1, VERSION + 1))


def body(path, version):
    wrapping = msgpack.unpackb(path.read_bytes())
    assert wrapping["version"] == version
    return msgpack.unpackb(wrapping["body"])


@every_version
@pytest.mark.parametrize("game", ["saga", "spell-saga"])
def test_a_save_opens_whole_undoes_and_plays_on(version, game):
    path = FORMATS / f"{version}-{game}.saga"
    stored, match = body(path, version), record.load(path)
    assert (match.log, match.assisted) == (stored["log"], stored["assisted"])
    assert msgspec.to_builtins(match.seats) == tuple(stored["seats"])
    assert len(match.moves) == len(stored["log"]) > 10
    label = record.heading(files.read(path), path.name).label
    assert kind_of(match).progress(match).startswith(label.progress) and not label.finished
    match.undo()
    rng = Rng(0)
    while not match.is_over:
        match.apply(rng.choice(match.engine.legal_actions(match.state)))


@every_version
def test_settings_open(version):
    path = FORMATS / f"{version}-settings.msgpack"
    settings = decode_settings(files.read(path), path.name)
    assert (settings.speed, settings.fullscreen) == (Speed.FAST, True)
    assert msgspec.to_builtins(settings).items() >= body(path, version).items()


@pytest.mark.parametrize("key", ["snapshot", "seats"])
@pytest.mark.parametrize("junk", [None, 7, "x", [None], {"round": []}])
def test_an_old_save_that_the_upgrader_cannot_follow_is_called_damaged(tmp_path, key, junk):
    path = tmp_path / "old.saga"
    path.write_bytes(seal(body(FORMATS / "1-saga.saga", 1) | {key: junk}, 1))
    with pytest.raises(DamagedSaveError, match=r"old\.saga"):
        record.load(path)


@pytest.mark.parametrize("version", range(2, VERSION + 1))  # the first had no campaign
def test_a_campaign_opens_whole(version):
    path = FORMATS / f"{version}-campaign.msgpack"
    campaign = campaign_file.decode(files.read(path), path.name)
    opened = msgpack.unpackb(msgpack.packb(msgspec.to_builtins(campaign)))
    assert opened == {"counted": [], "kits": {}, "kits_won": {}} | body(path, version)
    assert all(at.is_won and at.carry in (None, *at.keepsakes) for at in campaign.checkpoints)


@pytest.mark.parametrize("version", range(2, VERSION + 1))
@pytest.mark.parametrize(
    ("name", "decode"),
    [
        ("statistics", statistics.decode),
        ("rated-statistics", statistics.decode),
        ("every-setting", decode_settings),
    ],
)
def test_statistics_and_bindings_open_whole(version, name, decode):
    path = FORMATS / f"{version}-{name}.msgpack"
    opened = msgspec.to_builtins(decode(files.read(path), path.name))
    assert msgpack.unpackb(msgpack.packb(opened)).items() >= body(path, version).items()


def test_a_rated_save_and_a_resigned_one_open_as_such():
    rated, resigned = (record.load(FORMATS / f"2-{name}.saga") for name in ("rated", "resigned"))
    assert rated.ticket and not rated.is_over
    assert resigned.ticket == rated.ticket and resigned.is_over and resigned.resigned == 0


def test_rated_results_give_a_rating_and_keep_what_is_at_stake():
    path = FORMATS / "2-rated-statistics.msgpack"
    results = statistics.decode(files.read(path), path.name)
    assert [each.points < 0 for each in rate(LADDER, results.games).history] == [True]
    assert len(results.stakes) == len(results.voided) == 1


def test_the_scenes_that_were_seen_open():
    path = FORMATS / "2-seen-settings.msgpack"
    settings = decode_settings(files.read(path), path.name)
    assert (settings.telling, settings.seen) == (Telling.LINES, ("0123456789", "abcdef0123"))


@pytest.mark.parametrize("name", ["2-campaign", "2-told-campaign"])
def test_a_campaigns_journal_reads_as_a_tale_and_recalls_its_choices(name):
    path = FORMATS / f"{name}.msgpack"
    stored = campaign_file.decode(files.read(path), path.name).checkpoints[0]
    for chapter in stored.journal[:-1]:
        words = " ".join(paragraph.words for paragraph in chapter.tale())
        names = [name for each in (chapter.doings or {}).values() for name in each]
        assert words and all(name.removeprefix("The ") in words for name in names)
        assert len(chapter.choices(shelf.load(stored.deck))) == 1


def test_a_remembered_set_up_opens():
    path = FORMATS / "2-set-up-settings.msgpack"
    wishes = Wishes.recalled(decode_settings(files.read(path), path.name).setups["saga"])
    assert (wishes.players, wishes.troop_limit, wishes.chairs[0].name) == (2, 6, "Zoë")
