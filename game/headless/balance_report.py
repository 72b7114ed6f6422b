"""A deck's balance, as figures and as a table."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from statistics import NormalDist, fmean, median

import msgspec

from ai.ratings import wilson_interval
from game.content.campaign import wished
from game.headless.balance import LAST_TURN, Diary, Trial
from game.spellsaga.cards.faces import Story
from game.spellsaga.rules.state import Result

_EARLY = 10  # turns
_Z_95 = NormalDist().inv_cdf(0.975)
_WIDTH = 100


class Figure(msgspec.Struct, frozen=True):
    value: float
    interval: tuple[float, float] | None  # 95%; `None` if the games are too few to give one


class Deed(msgspec.Struct, frozen=True):
    story: str
    ways: dict[str, int]  # the games in which it was done each way


class Report(msgspec.Struct, frozen=True):
    game: str
    deck: str
    difficulty: str
    carry: str | None
    level: str
    games: int
    seed: int
    ms: int | None
    nodes: int | None
    wins: int
    win_rate: Figure
    won_turns: Figure | None  # the median
    lost_turns: Figure | None
    dead_by_turn_10: Figure
    ignored: Figure  # of the Action cards
    battles_per_turn: Figure
    unfinished: int  # with no legal action, or not over by `LAST_TURN`
    empty_draws: Figure
    unused_cards: tuple[str, ...]
    deeds: tuple[Deed, ...]
    cpu_seconds: float  # a game


def report(trial: Trial, diaries: Sequence[Diary]) -> Report:
    games = sorted(diaries, key=lambda diary: diary.seed)  # for repeatable sums
    won = [game.turns for game in games if game.result is Result.WON]
    lost = [game.turns for game in games if game.result is Result.LOST]
    used = set[str]().union(*(game.took_effect for game in games))
    due = set[str]().union(*(game.due for game in games))
    setting = wished(trial.deck, trial.wishes, trial.seed).setting
    stories = [card for card in trial.deck.cards if isinstance(card, Story) and card.deed]
    return Report(
        game="spell-saga",
        deck=trial.deck.name,
        difficulty=setting.difficulty,
        carry=setting.carry,
        level=trial.level,
        games=len(games),
        seed=trial.seed,
        ms=trial.limit.ms,
        nodes=trial.limit.nodes,
        wins=len(won),
        win_rate=_share(len(won), len(games)),
        won_turns=_median(won),
        lost_turns=_median(lost),
        dead_by_turn_10=_share(sum(turns <= _EARLY for turns in lost), len(games)),
        ignored=_ratio([(game.ignored, game.action_cards) for game in games]),
        battles_per_turn=_ratio([(game.battles, game.turns) for game in games]),
        unfinished=len(games) - len(won) - len(lost),
        empty_draws=_ratio([(game.empty_draws, game.draws) for game in games]),
        unused_cards=tuple(sorted(due - used)),
        deeds=tuple(_deed(story, games) for story in stories),
        cpu_seconds=round(fmean(game.seconds for game in games), 2),
    )


def table(results: Report) -> str:
    rows = [
        ("Measure", "Value", "95% interval"),
        _row("Wins", results.win_rate, ".1%"),
        _row("Turns of a won game, median", results.won_turns, "g"),
        _row("Turns of a lost game, median", results.lost_turns, "g"),
        _row(f"Dead by turn {_EARLY}", results.dead_by_turn_10, ".1%"),
        _row("Action cards Ignored", results.ignored, ".1%"),
        _row("Battles a turn", results.battles_per_turn, ".2f"),
        (f"Games stuck, or not over by turn {LAST_TURN}", str(results.unfinished), ""),
        _row("Draws from an empty deck", results.empty_draws, ".1%"),
        ("Cards that never took effect", str(len(results.unused_cards)), ""),
        ("CPU seconds a game", f"{results.cpu_seconds:.2f}", ""),
    ]
    width = max(len(name) for name, _, _ in rows)
    heading = f"{results.deck}, played by {results.level}. Games: {results.games}."
    lines = [f"{heading} Difficulty: {results.difficulty}. Carry: {results.carry or 'none'}.", ""]
    lines += [f"{name:<{width}}  {value:>6}  {span:>16}".rstrip() for name, value, span in rows]
    return "\n".join([*lines, *_notes(results)])


def _notes(results: Report) -> Iterator[str]:
    if results.unused_cards:
        unused = f"Never took effect: {', '.join(results.unused_cards)}."
        yield from ("", textwrap.fill(unused, _WIDTH, break_on_hyphens=False))
    if results.deeds:
        yield from ("", "Deeds, and the games in which each way was taken:")
    for deed in results.deeds:
        yield f"  {deed.story}: " + ", ".join(f"{way} {n}" for way, n in deed.ways.items())


def _row(name: str, figure: Figure | None, form: str) -> tuple[str, str, str]:
    if figure is None:
        return name, "-", ""
    span = " to ".join(format(end, form) for end in figure.interval or ())
    return name, format(figure.value, form), span


def _deed(story: Story, games: Sequence[Diary]) -> Deed:
    ways = dict.fromkeys((way.name for way in story.deed), 0)
    for game in games:
        if story.id in game.ways:
            ways[story.deed[game.ways[story.id]].name] += 1
    return Deed(story.id, ways)


def _share(count: int, games: int) -> Figure:
    low, high = wilson_interval(count, games)
    return Figure(round(count / games, 4), (round(low, 4), round(high, 4)))


def _ratio(pairs: Sequence[tuple[int, int]]) -> Figure:
    """The turns of one game are alike, so the error comes from how the games differ."""
    whole, games = sum(of for _, of in pairs), len(pairs)
    ratio = sum(part for part, _ in pairs) / whole if whole else 0.0
    if not whole or games < 2:
        return Figure(round(ratio, 4), None)
    squares = sum((part - ratio * of) ** 2 for part, of in pairs)
    radius = _Z_95 * math.sqrt(squares * games / (games - 1)) / whole
    return Figure(round(ratio, 4), (round(max(0.0, ratio - radius), 4), round(ratio + radius, 4)))


def _median(turns: Sequence[int]) -> Figure | None:
    """Its interval lies between two of the games in order, whatever their distribution."""
    if not turns:
        return None
    ordered = sorted(turns)
    rank = math.floor((len(ordered) + 1 - _Z_95 * math.sqrt(len(ordered))) / 2)
    return Figure(median(ordered), (ordered[rank - 1], ordered[-rank]) if rank > 0 else None)
