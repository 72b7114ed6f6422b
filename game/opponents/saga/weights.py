"""The learned weights in `assets/`: for each number of players, little-endian 16-bit floats."""

import struct
from array import array

import assets


def file_name(players: int) -> str:
    return f"saga/network-{players}.weights"


def read(players: int) -> "array[float]":
    packed = assets.read(file_name(players))
    return array("f", struct.unpack_from(f"<{len(packed) // 2}e", packed))
