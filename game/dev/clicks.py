"""Counts the clicks that a turn of Spell Saga takes: `python -m game.dev.clicks`.

The mouse player plays the planner's recorded campaigns in the real client, each game once.
An ordinary turn is one with no battle, in which no deed is paid for and no story card is played.
"""

import argparse
import os
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import msgspec
import pygame

from game.dev import campaigns
from game.drive.driver import Driver, at_the_menu, expect
from game.drive.players.spellsaga import SpellPlayer
from game.match import spellsaga
from game.match.battles.choices import begins_battle
from game.match.spellsaga import SpellMatch
from game.profile.campaign import outcome
from game.profile.settings import Speed
from game.scenes.client import Client
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.map.scene import open_map
from game.spellsaga.rules.actions import Verb, parse
from game.ui.theme import Point

_PAGE = "page"  # a click on a story page, or on a question that lies over the table
_PUT_IN = "put in"  # the planner acts where the session does not stop; it counts as one click


class Turn(NamedTuple):
    deck: str
    has_battle: bool
    has_deed: bool  # one is paid for, or a story card is played
    clicks: Counter[str]  # by the verb of the action that they were for


class _Counting(Driver):
    def __init__(self, client: Client) -> None:
        super().__init__(client, frame_seconds=0.5)
        self.clicks: Counter[str] = Counter()
        self.verb = ""

    def frame(self) -> None:
        """Nobody is looking, so nothing is drawn."""
        self.client.advance(pygame.event.get(), self.frame_seconds)

    def drag(self, start: Point, end: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.clicks[self.verb if isinstance(self.client.stack.top, Board) else _PAGE] += 1
        super().drag(start, end, button)


def recorded() -> Iterator[SpellMatch]:
    """Campaigns share some of their games."""
    form = dict[str, list[campaigns.Recording]]
    seen = set()
    for games in msgspec.json.decode(campaigns.FILE.read_bytes(), type=form).values():
        campaign = campaigns.gentlest()
        for game in games:
            match = spellsaga.start(campaign.next_deck(), game.seed)
            for action in game.actions.split(";"):
                match.apply(parse(action))
            campaign = campaign.after(outcome(match))
            if game not in seen:
                seen.add(game)
                yield match


def count(client: Client, game: SpellMatch, *, shortcuts: bool = True) -> list[Turn]:
    """Plays a finished game again by mouse. A click counts for the turn of what it aims at."""
    hands, match = _Counting(client), game.rematch()
    turns: defaultdict[int, Counter[str]] = defaultdict(Counter)
    hands.clicks = turns[1]
    open_map(client, match)
    player, actions = SpellPlayer(hands), [move.action for move in game.moves]
    while player.await_decision():
        if player.rejoin(actions):
            turns[game.moves[len(match.log) - 1].before.turn][_PUT_IN] += 1
            continue
        plan = player.next_plan(actions)[: None if shortcuts else 1]
        aim = game.moves[len(match.log) + len(plan) - 1]
        hands.clicks, hands.verb = turns[aim.before.turn], aim.action.verb
        player.perform(*plan)
    expect(match.state == game.state, "the clicks should play the recorded game")
    fought = {move.before.turn for move in game.moves if begins_battle(move)}
    told = {
        move.before.turn
        for move in game.moves
        if move.action.verb is Verb.DEED or move.before.story != move.steps[-1].after.story
    }
    name = game.view(0).deck.name
    return [Turn(name, n in fought, n in told, turns[n]) for n in range(1, game.state.turn + 1)]


def report(turns: Sequence[Turn]) -> str:
    groups = {
        "Ordinary": [turn for turn in turns if not (turn.has_battle or turn.has_deed)],
        "No battle": [turn for turn in turns if not turn.has_battle],
        "A battle": [turn for turn in turns if turn.has_battle],
        "All turns": list(turns),
    }

    def row(lead: str, cells: Sequence[str]) -> str:
        return f"{lead:<16}" + "".join(f"{cell:>18}" for cell in cells)

    def figures(some: list[Turn]) -> str:
        totals = [turn.clicks.total() for turn in some]
        return f"{mean(totals):.2f}, {median(totals):g} ({len(totals)})" if totals else "-"

    lines = ["Clicks a turn: mean, median (turns)", row("", list(groups))]
    for deck in dict.fromkeys(turn.deck for turn in turns):
        cells = [figures([t for t in group if t.deck == deck]) for group in groups.values()]
        lines.append(row(deck, cells))
    lines += [row("All decks", [*map(figures, groups.values())]), "", "Mean, by kind of click"]
    for kind, _ in sum((turn.clicks for turn in turns), Counter[str]()).most_common():
        means = (mean([t.clicks[kind] for t in group] or [0]) for group in groups.values())
        lines.append(row(kind, [f"{each:.2f}" for each in means]))
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the clicks of a turn of Spell Saga.")
    parser.add_argument(
        "--no-shortcuts", action="store_true", help="end each turn, and hold each camp, by a click"
    )
    shortcuts = not parser.parse_args().no_shortcuts
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as home, at_the_menu(Path(home), (1024, 600)) as driver:
        driver.client.set_speed(Speed.INSTANT)
        games = (count(driver.client, game, shortcuts=shortcuts) for game in recorded())
        print(report([turn for game in games for turn in game]))


if __name__ == "__main__":
    main()
