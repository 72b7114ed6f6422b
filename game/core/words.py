"""English that both games need."""

from collections import Counter
from collections.abc import Sequence


def listed(parts: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def tallied(names: Sequence[str]) -> str:
    """As `listed`, but a name that repeats is given once, with its number."""
    return listed([f"{name} ×{n}" if n > 1 else name for name, n in Counter(names).items()])


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in them alone."""
    return words[:1].upper() + words[1:]
