"""Chooses a varied set from all that was found."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, zip_longest

from game.content.puzzles import Puzzle, Theme, id_of
from game.dev.puzzles.difficulty import rating, tempts_greedy
from game.dev.puzzles.mining import Find
from game.dev.puzzles.themes import theme_of
from game.saga.deal import Setup

_BY_TURNS = {1: 40, 2: 110, 3: 75, 4: 35}
_FOR_BEGINNERS = 22  # wins in one turn that `greedy` may find; it finds none of the rest
_MOST_A_KIND = 30  # of one theme and length


def choose(finds: Iterable[Find]) -> list[Puzzle]:
    """At most one from a game, with the themes of each length taken in rotation."""
    kinds: defaultdict[tuple[int, Theme], list[Find]] = defaultdict(list)
    obvious = []
    for find in finds:
        if not (theme := theme_of(find)):
            continue
        if not tempts_greedy(find.state, find.solution):
            kinds[find.turns, theme].append(find)
        elif find.turns == 1 and len(find.solution) == 1:
            obvious.append(find)
    chosen: dict[int, Find] = {}
    room = dict(_BY_TURNS)
    rarest_first = sorted((_one_a_game(each) for each in kinds.values()), key=len)
    for find in chain(*zip_longest(*(each[:_MOST_A_KIND] for each in rarest_first))):
        if find and room[find.turns] and find.setup.seed not in chosen:
            chosen[find.setup.seed] = find
            room[find.turns] -= 1
    easy = [each for each in _one_a_game(obvious) if each.setup.seed not in chosen]
    puzzles = map(_puzzle, [*chosen.values(), *easy[:_FOR_BEGINNERS]])
    return sorted(puzzles, key=lambda each: (each.rating, each.id))


def _one_a_game(finds: list[Find]) -> list[Find]:
    """Those that end by the last knight come before those that end by the round limit."""
    games = {each.setup.seed: each for each in finds}
    return sorted(games.values(), key=lambda each: each.setup.max_rounds != Setup().max_rounds)


def _puzzle(find: Find) -> Puzzle:
    actions, solution = (", ".join(map(str, each)) for each in (find.actions, find.solution))
    theme = theme_of(find)
    assert theme, "only those with one are chosen"
    return Puzzle(id_of(find.state), theme, rating(find), find.turns, find.setup, actions, solution)
