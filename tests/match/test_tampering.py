"""Saves with a valid checksum and tampered content. `TAMPERINGS=10000` makes a longer run."""

import os

import msgpack
import pytest

from game.core.rng import Rng
from game.match import record
from game.match.games import kind_of
from saves.envelope import _checksum, seal, unseal
from saves.errors import DamagedSaveError
from tests.paths import FORMATS

FIXTURES = sorted(FORMATS.glob("*.saga"))
JUNK = [None, -1, 0, 1, 3, 2**40, 1.5, True, b"", "", "\0", "r4", "final", "over", [], {}, ["g3"]]
SCALE = int(os.environ.get("TAMPERINGS", "0"))


def ways(data, way=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*way, key)
            yield from ways(data[key], (*way, key))


def reach(data, way):
    for key in way:
        data = data[key]
    return data


def is_refused_or_else_playable(sealed, rng):
    try:
        data = unseal(sealed, "it")
        assert record.heading(data, "it").label.progress.isprintable()
        match = record.decode(data, "it")
    except DamagedSaveError as error:
        return str(error).startswith("it ")
    kind_of(match).progress(match)
    match.log = []
    for _ in range(8):
        if not match.is_over:
            match.apply(rng.choice(match.engine.legal_actions(match.state)))
            match.engine.describe(match.view(None))
    assert record.decode(unseal(seal(record.encode(match)), "it"), "it").state == match.state
    return False


def trials(path):
    return SCALE or (40 if "spell" in path.name else 400)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_changed_value(path):
    rng, wrapping = Rng(1), msgpack.unpackb(path.read_bytes())
    original = msgpack.unpackb(wrapping["body"])
    every = list(ways(original))
    state = [way for way in every if way[0] == "snapshot"]
    refused = 0
    for _ in range(trials(path)):
        data = msgpack.unpackb(wrapping["body"])
        *way, last = rng.choice(rng.choice((every, state)))
        kind = rng.below(4)
        if kind == 0:
            del reach(data, way)[last]
        else:
            other = reach(original, rng.choice(state))
            reach(data, way)[last] = other if kind == 1 else rng.choice(JUNK)
        refused += is_refused_or_else_playable(seal(data, wrapping["version"]), rng)
    assert trials(path) / 2 < refused < trials(path)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_changed_byte(path):
    rng, wrapping = Rng(2), msgpack.unpackb(path.read_bytes())
    refused = 0
    for _ in range(trials(path)):
        body = bytearray(wrapping["body"])
        body[rng.below(len(body))] ^= 1 << rng.below(8)
        signed = {"body": bytes(body), "checksum": _checksum(wrapping["version"], bytes(body))}
        refused += is_refused_or_else_playable(msgpack.packb(wrapping | signed), rng)
    assert 0 < refused < trials(path)
