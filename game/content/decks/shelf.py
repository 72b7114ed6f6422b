"""Finds decks and their pictures, built in or the player's own."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

import assets
from game.content.decks import folder, pictures
from game.content.decks.problem import refusal
from game.content.decks.reading import MAIN_FILE, is_deck_file, parse
from game.content.decks.words import fold, guess, slug
from game.core.errors import quoted
from game.spellsaga.cards.deck import Deck

Shelf = Literal["pictures", "figures", "landmarks", "props"]

BUILT_IN: tuple[str, ...] = ("prelude", "highlands", "forest", "caves", "ending")


def load(name_or_path: str, decks_folder: Path | None = None) -> Deck:
    """A built-in deck, else a folder or its deck.toml, else one of the player's decks."""
    name = name_or_path.strip().lower()
    if name in BUILT_IN:
        return _built_in(name)
    found = Path(os.path.realpath(_find(name_or_path, decks_folder)))
    return parse(folder.deck_files(found), str(found))


def own_decks(decks_folder: Path) -> list[Path]:
    """The folders in it that hold a deck.toml, sound or not, by name."""
    try:
        names = sorted(folder.names_in(decks_folder), key=fold)
    except OSError:
        return []
    paths = [decks_folder / name for name in names if not name.startswith(".")]
    return list(filter(folder.is_deck, paths))


def picture(deck: Deck, shelf: Shelf, name: str) -> bytes | None:
    """`None` if it is missing, over a limit or outside the deck's folder."""
    if not name or slug(name) != fold(name):
        return None
    if data := _baked(deck, shelf, name, ".webp"):
        return data
    with suppress(OSError, ValueError):
        return pictures.find(deck.origin, shelf, fold(name))
    return None


def props(deck: Deck) -> list[str]:
    """The names of what is scattered over its map. Only a built-in deck has any."""
    names = _baked_names(deck.origin, "props") if deck.origin in BUILT_IN else ()
    return [name.removesuffix(".webp") for name in names]


def rig(deck: Deck, name: str) -> bytes | None:
    """Of the figure that `picture` gives. A rig in a player's folder is never read."""
    return _baked(deck, "figures", name, ".rig") if slug(name) == fold(name) else None


def held(deck: Deck, name: str, variant: str = "") -> bytes | None:
    """An item cut out of its picture. Only built-in items have one."""
    return _baked(deck, "held", name, f"{variant}.webp") if slug(name) == fold(name) else None


def _baked(deck: Deck, shelf: str, name: str, suffix: str) -> bytes | None:
    # A card that was carried over has its picture in the deck that it came from.
    for origin in (deck.origin, *BUILT_IN * (name == deck.setting.carry)):
        inner = f"decks/{origin}/{shelf}"
        if origin in BUILT_IN and f"{fold(name)}.webp" in _baked_names(origin, shelf):
            with suppress(OSError):
                return assets.read(f"{inner}/{fold(name)}{suffix}")
            break
    return None


def _baked_names(origin: str, shelf: str) -> tuple[str, ...]:
    is_there = shelf in assets.names(f"decks/{origin}")
    return assets.names(f"decks/{origin}/{shelf}") if is_there else ()


@cache
def _built_in(name: str) -> Deck:
    files = filter(is_deck_file, assets.names(f"decks/{name}"))
    return parse({file: assets.read(f"decks/{name}/{file}") for file in files}, name)


def _find(text: str, decks_folder: Path | None) -> Path:
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib's raises for an unknown user)
    is_folder = is_file = False
    with suppress(OSError, ValueError):
        is_folder, is_file = bool(text) and path.is_dir(), path.is_file()
    if is_file and path.name.lower() == MAIN_FILE:
        return path.parent
    if is_folder and folder.is_deck(path):
        return path
    own = own_decks(decks_folder) if decks_folder else []
    alike = [deck for deck in own if fold(deck.name) == fold(text)]
    if len(alike := [deck for deck in alike if deck.name == text] or alike) > 1:
        raise refusal(f"{quoted(text)} could be {' or '.join(quoted(d.name) for d in alike)}")
    if alike or is_folder:
        return alike[0] if alike else path
    if is_file:
        raise refusal(f"{quoted(path.name)} is not a deck; name its folder, or its {MAIN_FILE}")
    hint = guess(fold(text), [*BUILT_IN, *(deck.name for deck in own)])
    raise refusal(
        f"there is no deck or folder {quoted(text)}"
        + (hint or f"; name a deck's folder, or {', '.join(BUILT_IN)}")
    )
