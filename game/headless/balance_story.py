"""How a deck's story went over many games: its chapters, deeds, bosses and defeats."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from game.headless.balance import Diary
from game.headless.balance_figures import Figure, median_of, ratio, share
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Enemy, Moment, Story
from game.spellsaga.rules.state import Result

LONG_CHAPTER = 12  # turns


class Chapter(Struct, frozen=True):
    story: str
    games: int
    turns: Figure | None  # the median
    turns_95: int


class Deed(Struct, frozen=True):
    story: str
    ways: dict[str, int]  # the games in which it was done each way
    rarer: Figure | None  # `None` if it has one way, or was never done


class Boss(Struct, frozen=True):
    card: str
    games: int
    fights: int
    exchanges: Figure  # a fight


class Loss(Struct, frozen=True):
    story: str
    enemies: tuple[str, ...]  # of the last turn's battle
    games: int


def lengths(game: Diary) -> Iterator[tuple[str, int]]:
    """A chapter that was broken off counts only once it is too long, as more turns cannot help."""
    for (story, began), (_, ended) in pairwise(game.stories):
        yield story, ended - began
    for story, began in game.stories[-1:]:
        if game.result is not Result.WON and game.turns - began > LONG_CHAPTER:
            yield story, game.turns - began


def chapters(games: Sequence[Diary]) -> Iterator[Chapter]:
    turns: dict[str, list[int]] = {}
    for game in games:
        for story, length in lengths(game):
            turns.setdefault(story, []).append(length)
    for story, each in turns.items():
        yield Chapter(story, len(each), median_of(each), sorted(each)[_rank_95(len(each)) - 1])


def _rank_95(count: int) -> int:
    return math.ceil(count * 95 / 100)


def deeds(deck: Deck, games: Sequence[Diary]) -> Iterator[Deed]:
    for story in deck.cards:
        if isinstance(story, Story) and story.deed:
            ways = dict.fromkeys((way.name for way in story.deed), 0)
            for game in games:
                if story.id in game.ways:
                    ways[story.deed[game.ways[story.id]].name] += 1
            done = sum(ways.values())
            rarer = share(min(ways.values()), done) if done and len(ways) > 1 else None
            yield Deed(story.id, ways, rarer)


def bosses(deck: Deck, games: Sequence[Diary]) -> Iterator[Boss]:
    ways = (way for card in deck.cards if isinstance(card, Story) for way in card.deed)
    wanted = {way.of.card for way in ways if way.when is Moment.DEFEAT and way.of}
    for card in deck.cards:
        if isinstance(card, Enemy) and (card.stage or card.id in wanted - deck.copied):
            fights = [
                [n for each in game.battles if (n := each.enemies[card.id])] for game in games
            ]
            if met := [(sum(each), len(each)) for each in fights if each]:
                yield Boss(card.id, len(met), sum(count for _, count in met), ratio(met))


def losses(deck: Deck, games: Sequence[Diary]) -> Iterator[Loss]:
    """The commonest first."""
    counts: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for game in games:
        if game.result is Result.LOST and game.stories:
            last = [battle for battle in game.battles if battle.turn == game.turns]
            enemies = {deck.originals.get(card, card) for each in last for card in each.enemies}
            counts[game.stories[-1][0], tuple(sorted(enemies))] += 1
    for (story, felled_by), count in counts.most_common():
        yield Loss(story, felled_by, count)
