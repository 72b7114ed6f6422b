"""Spell Saga through the protocol, and in saves."""

import json
import shutil

import msgpack
import pytest

from game.content.decks import shelf
from game.core.rng import Rng
from game.headless.protocol import Conversation
from game.match import record, saga, spellsaga
from game.profile.storage import Storage
from game.saga.deal import Setup
from saves.errors import DamagedSaveError
from tests.paths import EXAMPLE

ZONES = {"deck", "hand", "action", "source", "armor", "story", "hero", "item", "place", "aside"}


@pytest.fixture
def ask(home):
    conversation = Conversation()
    return lambda **request: conversation.answer(json.dumps(request).encode())


def test_a_whole_game_keeps_every_card_and_shows_no_seed(ask):
    position, rng = ask(cmd="new", game="spell-saga", deck="highlands", seed=987654), Rng(0)
    total = sum(position["view"]["piles"].values())
    assert (position["mover"], position["view"]["turn"]) == (0, 1)
    assert position["view"]["cards"]["armor"] == [None] * position["view"]["piles"]["armor"]
    while position["mover"] is not None:
        position = ask(cmd="apply", action=rng.choice(position["legal"]))
        piles = position["view"]["piles"]
        assert set(piles) >= ZONES and sum(piles.values()) == total
        assert all("type" in event for event in position["events"])
        assert "987654" not in json.dumps(position)
    assert position["view"]["result"] in ("won", "lost") and position["legal"] == []
    assert "over" in ask(cmd="think", level="mcts")["error"]


@pytest.mark.parametrize("level", ["random", "greedy", "mcts"])
def test_think_is_legal_and_repeatable(ask, level):
    legal = ask(cmd="new", game="spell-saga")["legal"]
    first, second = (ask(cmd="think", level=level, nodes=20, seed=4) for _ in range(2))
    assert first == second and first["action"] in legal


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"cmd": "new", "game": "spell-saga", "deck": "hihglands"}, "highlands"),
        ({"cmd": "new", "game": "spell-saga", "deck": "caves", "carry": "isl"}, "'isla'"),
        ({"cmd": "new", "game": "spell-saga", "difficulty": "hard"}, "harsh"),
        ({"cmd": "new", "game": "spell-saga", "deck": "a\0b"}, "no deck"),
        ({"cmd": "new", "game": "spell-saga", "deck": 3}, "deck"),
        ({"cmd": "new", "game": "spell-saga", "seed": -1}, "seed"),
        ({"cmd": "new", "game": "spell-saga", "players": 2}, "players"),
        ({"cmd": "apply", "action": "dance"}, "not an action"),
        ({"cmd": "apply", "action": "fight"}, "First move"),
        ({"cmd": "view", "seat": 1}, "seat"),
        ({"cmd": "think", "level": "master"}, "mcts"),
        ({"cmd": "undo"}, "nothing to undo"),
    ],
)
def test_a_refused_request_changes_nothing(ask, request_, cause):
    before = ask(cmd="new", game="spell-saga", seed=2)
    assert cause in ask(**request_)["error"]
    assert ask(cmd="view") == before


def test_a_save_outlives_its_deck_and_can_be_undone(ask, home, tmp_path):
    shutil.copytree(EXAMPLE, home / "decks" / "mine")
    positions = [ask(cmd="new", game="spell-saga", deck="mine")]
    for _ in range(9):
        ask(cmd="apply", action=positions[-1]["legal"][0])
        positions.append(ask(cmd="view"))
    ask(cmd="save", path=str(tmp_path / "it.saga"))
    shutil.rmtree(home / "decks")
    ask(cmd="new", game="saga")
    assert ask(cmd="load", path=str(tmp_path / "it.saga")) == positions.pop()
    while positions:
        assert ask(cmd="undo") == positions.pop()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.pop("deck"), "cards do not match"),
        (lambda data: data.update(game="saga"), "cards do not match"),
        (lambda data: data["deck"].update(cards=[]), "deck is wrong"),
        (lambda data: data["snapshot"]["deck"].pop(), "each card once"),
    ],
)
def test_a_save_whose_cards_do_not_fit_is_refused(spoil, cause):
    match = spellsaga.start(shelf.load(str(EXAMPLE)), 0)
    data = msgpack.unpackb(msgpack.packb(record.encode(match)))
    spoil(data)
    with pytest.raises(DamagedSaveError, match=cause):
        record.decode(data, "it")


def test_each_game_has_its_own_autosave(home):
    storage = Storage(home)
    matches = [saga.start(Setup()), spellsaga.start(shelf.load("highlands"), 0)]
    for match in matches:
        match.apply(match.engine.legal_actions(match.state)[0])
        storage.autosave(match)
    assert [storage.unfinished(each.engine.name).content.log for each in matches] == [
        each.log for each in matches
    ]
    storage.close()
    assert not list(storage.folder.glob("*-kept-*"))


def test_advise_is_legal_repeatable_and_applies_nothing(ask):
    start = ask(cmd="new", game="spell-saga", seed=3)
    first, second = (ask(cmd="advise", nodes=20) for _ in range(2))
    assert first == second and set(first) == {"ok", "action", "reason"}
    assert first["action"] in start["legal"] and ask(cmd="view") == start
    assert ask(cmd="advise", ms=1)["action"] in start["legal"]


def test_every_card_and_face_of_a_deck_can_be_looked_up(ask):
    ask(cmd="new", game="spell-saga", deck="highlands")
    cards = [ask(cmd="card", id=card.id) for card in shelf.load("highlands").cards]
    assert all({"name", "type", "cost", "text", "prose"} <= set(card) for card in cards)
    further = [(card, face) for card in cards for face in card["faces"]]
    assert {face["type"] for _, face in further} == {"item", "enemy"}
    for card, face in further:
        assert ask(cmd="card", id=face["id"]) == face | {
            "ok": True,
            "card": card["id"],
            "faces": [],
        }


def test_after_the_end_there_are_cards_but_no_advice(ask):
    position = ask(cmd="new", game="spell-saga", deck="prelude")
    while position["legal"]:
        position = ask(cmd="apply", action=position["legal"][0])
    assert "over" in ask(cmd="advise")["error"]
    assert ask(cmd="card", id=position["view"]["here"])["type"] == "place"


@pytest.mark.parametrize(
    ("game", "fields", "cause"),
    [
        (None, {"id": "kelpie"}, "no game yet"),
        ("saga", {"id": "kelpie"}, "card is for Spell Saga"),
        ("spell-saga", {"id": "zzzz"}, "has no card 'zzzz'."),
        ("spell-saga", {"id": ""}, "has no card"),
        ("spell-saga", {"id": 4}, "id"),
        ("spell-saga", {}, "id"),
        ("spell-saga", {"id": "kelpie", "face": 1}, "face"),
    ],
)
def test_card_is_refused_with_its_cause(ask, game, fields, cause):
    if game:
        ask(cmd="new", game=game)
    assert cause in ask(cmd="card", **fields)["error"]
