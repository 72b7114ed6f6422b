"""Reads and checks Saga's components."""

import tomllib
from functools import cache

import msgspec

import assets
from game.core.errors import ContentError, SetupError, cause
from game.saga.components import MAX_HAND, MAX_INCOME, Components
from game.saga.deal import check_defenders
from game.saga.pieces import COLOURS, LAND_OF, House, Side, colours_of

FILE = "saga/components.toml"


@cache
def components() -> Components:
    return parse_components(assets.read(FILE))


def parse_components(data: bytes) -> Components:
    try:
        box = msgspec.convert(tomllib.loads(data.decode("utf-8-sig")), Components)
        _check_sets(box)
        _check_lands(box)
        check_defenders(box.first_game)
    except msgspec.ValidationError as error:
        raise ContentError(f"{FILE} is wrong: {cause(error)}.") from error
    except (UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise ContentError(f"{FILE} is not valid UTF-8 TOML: {error}.") from error
    except SetupError as error:
        raise ContentError(f"{FILE} is wrong: {error}") from error
    return box


def _check_sets(box: Components) -> None:
    for house in House:
        if not 1 <= len(box.sets.get(house, ())) <= MAX_HAND:
            raise SetupError(f"The {house} set needs 1 to {MAX_HAND} knights.")
    castle = box.sets[House.CASTLE]
    if len(castle) != 2 * len(COLOURS) or len(colours_of(castle)) != len(COLOURS):
        raise SetupError("The castle set needs two knights for each land, and every colour.")
    # Seven of one colour would leave six for the five lands that may take them.
    if any(sum(knight.colour is colour for knight in castle) > 6 for colour in COLOURS):
        raise SetupError("The castle set has too many knights of one colour to be dealt.")


def _check_lands(box: Components) -> None:
    for colour in COLOURS:
        for side in Side:
            face = box.lands.get(colour, {}).get(side)
            if face is None:
                raise SetupError(f"The {colour} land has no {side} side.")
            if not 0 <= face.income <= MAX_INCOME:
                raise SetupError(f"The {colour} land's income must be 0 to {MAX_INCOME}.")
            for power in face.powers:
                if LAND_OF[power] is not colour:
                    raise SetupError(f"The power {power} is {LAND_OF[power]}'s, not {colour}'s.")
