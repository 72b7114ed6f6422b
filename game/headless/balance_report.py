"""A deck's balance, as figures."""

from collections.abc import Iterator, Sequence
from statistics import fmean

import msgspec

from game.headless import balance_story
from game.headless.balance import Diary, Trial
from game.headless.balance_figures import Figure, median_of, proportion, ratio, share
from game.headless.balance_story import LONG_CHAPTER, Boss, Chapter, Deed, Loss
from game.headless.balance_targets import targets
from game.spellsaga.cards.kits import EVERY_KIT
from game.spellsaga.rules.state import Result

EARLY = 10  # turns


class KitWins(msgspec.Struct, frozen=True):
    kit: str
    games: int
    wins: int
    win_rate: Figure


class Verdict(msgspec.Struct, frozen=True):
    target: str
    met: bool  # by the value, whatever its interval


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
    kit: str | None
    first_chapter_turns: Figure | None  # the median
    short_chapters: Figure | None  # of the chapters, those within `LONG_CHAPTER` turns
    rich_battles: Figure | None  # of the battles, those with several enemies or exchanges
    free_battles: Figure | None  # and those won unhurt with no card used
    first_purchase: Figure | None  # the median turn
    first_battle: Figure | None
    chapters: tuple[Chapter, ...]
    kits: tuple[KitWins, ...]
    bosses: tuple[Boss, ...]
    losses: tuple[Loss, ...]
    targets: dict[str, Verdict] = {}  # by the keys above


def report(trial: Trial, diaries: Sequence[Diary]) -> Report:
    games = sorted(diaries, key=lambda diary: diary.seed)  # for repeatable sums
    won = [game.turns for game in games if game.result is Result.WON]
    lost = [game.turns for game in games if game.result is Result.LOST]
    used = set[str]().union(*(game.took_effect for game in games))
    due = set[str]().union(*(game.due for game in games))
    setting = trial.set_out(trial.seed).setting
    lengths = [[turns for _, turns in balance_story.lengths(game)] for game in games]
    fought = [game.battles for game in games]
    results = Report(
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
        win_rate=share(len(won), len(games)),
        won_turns=median_of(won),
        lost_turns=median_of(lost),
        dead_by_turn_10=share(sum(turns <= EARLY for turns in lost), len(games)),
        ignored=ratio([(game.ignored, game.action_cards) for game in games]),
        battles_per_turn=ratio([(len(game.battles), game.turns) for game in games]),
        unfinished=len(games) - len(won) - len(lost),
        empty_draws=ratio([(game.empty_draws, game.draws) for game in games]),
        unused_cards=tuple(sorted(due - used)),
        deeds=tuple(balance_story.deeds(trial.deck, games)),
        cpu_seconds=round(fmean(game.seconds for game in games), 2),
        kit=EVERY_KIT if trial.rotates_kits and setting.kit else setting.kit,
        first_chapter_turns=median_of([each[0] for each in lengths if each]),
        short_chapters=proportion(
            [(sum(turns <= LONG_CHAPTER for turns in each), len(each)) for each in lengths]
        ),
        rich_battles=proportion([(sum(b.is_rich for b in each), len(each)) for each in fought]),
        free_battles=proportion([(sum(b.is_free for b in each), len(each)) for each in fought]),
        first_purchase=median_of([game.first_purchase for game in games if game.first_purchase]),
        first_battle=median_of([each[0].turn for each in fought if each]),
        chapters=tuple(balance_story.chapters(games)),
        kits=tuple(_kits(trial, games)),
        bosses=tuple(balance_story.bosses(trial.deck, games)),
        losses=tuple(balance_story.losses(trial.deck, games)),
    )
    return msgspec.structs.replace(results, targets=dict(_verdicts(trial, results)))


def _kits(trial: Trial, games: Sequence[Diary]) -> Iterator[KitWins]:
    for kit in trial.deck.kits:
        if won := [game.result is Result.WON for game in games if game.kit == kit.id]:
            yield KitWins(kit.id, len(won), sum(won), share(sum(won), len(won)))


def _verdicts(trial: Trial, results: Report) -> Iterator[tuple[str, Verdict]]:
    for key, target in targets(trial, results.difficulty):
        for name, value in _values(results, key).items():
            yield name, Verdict(target.words, target.is_met(value))


def _values(results: Report, key: str) -> dict[str, float]:
    """Each deed and kit is judged by itself."""
    match key, getattr(results, key):
        case "deeds", _:
            return {f"{key}.{each.story}": each.rarer.value for each in results.deeds if each.rarer}
        case "kits", _:
            return {f"{key}.{each.kit}": each.win_rate.value for each in results.kits}
        case _, Figure(value) | int(value):
            return {key: value}
        case _, tuple(cards):
            return {key: len(cards)}
    return {}
