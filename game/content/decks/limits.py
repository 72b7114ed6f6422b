"""The most that a deck may ask of the reader. The number of cards is in `spellsaga.deck`."""

from game.content.decks.problem import refusal

MAX_FILES = 250
MAX_BYTES = 1024 * 1024
MAX_LINE = 2000
MAX_DEPTH = 16
MAX_PICTURE_BYTES = 8 * 1024 * 1024
MAX_PICTURE_PIXELS = 52_000_000  # admits a phone's 50 megapixels, which take 350 MB to decode
MAX_PICTURE_SIDE = 20_000
MAX_ENTRIES = 10_000  # of a folder, so that the wrong folder is not listed to its end


def check_sizes(sizes: dict[str, int]) -> None:
    if len(sizes) > MAX_FILES:
        raise refusal(f"the deck has {len(sizes):,} .toml files, and the limit is {MAX_FILES}")
    if (total := sum(sizes.values())) > MAX_BYTES:
        raise refusal(
            f"the deck's files hold {total:,} bytes, and the limit is 1 MB ({MAX_BYTES:,})",
            max(sizes, key=sizes.__getitem__),
        )
