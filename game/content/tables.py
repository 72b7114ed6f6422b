"""Reads one of the game's own TOML files into a typed record."""

import tomllib
from typing import TypeVar

import msgspec

import assets
from game.core.errors import ContentError, cause

T = TypeVar("T")


def read(file: str, form: type[T]) -> T:
    try:
        return msgspec.convert(tomllib.loads(assets.read(file).decode("utf-8-sig")), form)
    except msgspec.ValidationError as error:
        raise ContentError(f"{file} is wrong: {cause(error)}.") from error
    except (UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise ContentError(f"{file} is not valid UTF-8 TOML: {error}.") from error
