"""A deck's balance, as a table."""

import textwrap
from collections.abc import Iterator

from game.headless.balance import LAST_TURN
from game.headless.balance_figures import Figure
from game.headless.balance_report import EARLY, Report
from game.headless.balance_story import LONG_CHAPTER

_WIDTH = 100
_SHARE, _TURNS, _MEAN = ".1%", "g", ".2f"


def table(results: Report) -> str:
    rows = [("Measure", "Value", "95% interval", "Target")]
    for key, name, figure, form in _measures(results):
        value = format(figure.value, form) if figure else "-"
        span = " to ".join(format(end, form) for end in (figure and figure.interval) or ())
        verdict = results.targets.get(key)
        aim = f"{'met' if verdict.met else 'MISSED'}: {verdict.target}" if verdict else ""
        rows.append((name, value, span, aim))
    width = max(len(row[0]) for row in rows)
    heading = f"{results.deck}, played by {results.level}. Games: {results.games}."
    heading += f" Difficulty: {results.difficulty}. Carry: {results.carry or 'none'}."
    lines = [heading + (f" Kit: {results.kit}." if results.kit else ""), ""]
    lines += [
        f"{name:<{width}}  {value:>6}  {span:>16}  {aim}".rstrip()
        for name, value, span, aim in rows
    ]
    return "\n".join([*lines, *_notes(results)])


def _measures(results: Report) -> Iterator[tuple[str, str, Figure | None, str]]:
    """Each row's key among the targets, its name, its figure and how that is written."""
    for key, name, form in (
        ("win_rate", "Wins", _SHARE),
        ("won_turns", "Turns of a won game, median", _TURNS),
        ("lost_turns", "Turns of a lost game, median", _TURNS),
        ("dead_by_turn_10", f"Dead by turn {EARLY}", _SHARE),
        ("ignored", "Action cards Ignored", _SHARE),
        ("battles_per_turn", "Battles a turn (a turn's exchanges are one)", _MEAN),
        ("rich_battles", "Battles with several enemies or exchanges", _SHARE),
        ("free_battles", "Battles won unhurt with no card used", _SHARE),
        ("first_chapter_turns", "Turns of the first chapter, median", _TURNS),
        ("short_chapters", f"Chapters within {LONG_CHAPTER} turns", _SHARE),
        ("first_purchase", "Turn of the first purchase, median", _TURNS),
        ("first_battle", "Turn of the first battle, median", _TURNS),
        ("empty_draws", "Draws from an empty deck", _SHARE),
    ):
        yield key, name, getattr(results, key), form
    for key, name, count in (
        ("unfinished", f"Games stuck, or not over by turn {LAST_TURN}", results.unfinished),
        ("unused_cards", "Cards that never took effect", len(results.unused_cards)),
    ):
        yield key, name, Figure(count, None), _TURNS
    for kit in results.kits:
        yield f"kits.{kit.kit}", f"Wins with {kit.kit}, of {kit.games}", kit.win_rate, _SHARE
    for deed in results.deeds:
        if len(deed.ways) > 1:
            yield f"deeds.{deed.story}", f"Rarer way of {deed.story}", deed.rarer, _SHARE
    for boss in results.bosses:
        yield "", f"Exchanges a fight with {boss.card}", boss.exchanges, _MEAN
    yield "", "CPU seconds a game", Figure(results.cpu_seconds, None), _MEAN


def _notes(results: Report) -> Iterator[str]:
    if results.unused_cards:
        unused = f"Never took effect: {', '.join(results.unused_cards)}."
        yield from ("", textwrap.fill(unused, _WIDTH, break_on_hyphens=False))
    sections = {
        "Turns of each chapter:": [
            f"{each.story}: median {each.turns.value:g}, 95th percentile {each.turns_95}, "
            f"games {each.games}"
            for each in results.chapters
            if each.turns
        ],
        "Deeds, and the games in which each way was taken:": [
            f"{deed.story}: " + ", ".join(f"{way} {n}" for way, n in deed.ways.items())
            for deed in results.deeds
        ],
        "Games lost, by chapter and the enemies of the last turn:": [
            f"{loss.story}, {' and '.join(loss.enemies) or 'no battle'}: {loss.games}"
            for loss in results.losses
        ],
    }
    for heading, lines in sections.items():
        if lines:
            yield from ("", heading, *(f"  {line}" for line in lines))
