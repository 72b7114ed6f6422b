"""A weights file: a line of JSON that says what it is for, then little-endian 16-bit floats.

Import this only if there is a compiled search.
"""

import struct
from array import array
from collections.abc import Sequence
from functools import cache

import msgspec

import assets
from ai.saga import native
from game.core.errors import ContentError


class _Header(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    players: int
    feature_layout: str
    network_shape: tuple[tuple[int, int], ...]


def _header(players: int) -> _Header:
    return _Header(players, native.feature_fingerprint(players), native.layer_shapes(players))


def file_name(players: int) -> str:
    return f"saga/network-{players}.weights"


def encode(players: int, weights: Sequence[float]) -> bytes:
    return (
        msgspec.json.encode(_header(players)) + b"\n" + struct.pack(f"<{len(weights)}e", *weights)
    )


@cache
def network(players: int) -> native.Network:
    packed = checked(players)
    return native.Network(players, array("f", struct.unpack(f"<{len(packed) // 2}e", packed)))


def checked(players: int) -> bytes:
    """The weights, still packed. Raises `ContentError` if they do not fit this search."""
    name, needed = file_name(players), _header(players)
    damaged = ContentError(f"{name} is missing or damaged; install the game again.")
    try:
        line, _, packed = assets.read(name).partition(b"\n")
        found = msgspec.json.decode(line, type=_Header)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise damaged from error
    for field in _Header.__struct_fields__:
        if (theirs := getattr(found, field)) != (ours := getattr(needed, field)):
            raise ContentError(
                f"{name} was trained for {field.replace('_', ' ')} = {theirs!r}, and this "
                f"search needs {ours!r}; install the game again, or train it again."
            )
    if len(packed) != 2 * sum(rows * columns for rows, columns in needed.network_shape):
        raise damaged
    return packed
