"""What the next decision will show, worked out and painted while the last one is being acted."""

from collections.abc import Callable
from typing import NamedTuple

from game.match.battles.jobs import Job, Work
from game.match.spellsaga import SpellMatch
from game.scenes.spellsaga.battle.choosing.forecast import ForecastPlaque
from game.scenes.spellsaga.battle.choosing.tray import Filling, Tray
from game.scenes.spellsaga.battle.outlook import Outlook
from game.scenes.spellsaga.battle.stage import disposals
from game.spellsaga.rules.actions import FIGHT
from game.spellsaga.rules.agenda import Question
from game.spellsaga.rules.legality import legal_actions
from game.ui.drawing.canvas import Canvas


class Briefing(NamedTuple):
    outlook: Outlook | None
    plaque: ForecastPlaque | None
    filling: Filling | None


def briefing(match: SpellMatch, tray: Tray) -> Work[Briefing]:
    view, outlook, plaque, filling = match.view(0), None, None, None
    choice = view.state.choice
    if FIGHT in legal_actions(view) or (choice and choice.question is Question.FELL):
        yield
        outlook = Outlook(view)
        yield from outlook.weigh()
        plaque = ForecastPlaque(outlook)
    if view.foes and not disposals(view):
        yield
        filling = yield from tray.plan(match)
    return Briefing(outlook, plaque, filling)


def prepaint(job: Job[Briefing], canvas: Callable[[], Canvas]) -> Work[None]:
    """Sees the job through, then draws each part unseen, so that the canvas has its picture."""
    while not job.is_done:
        job.advance(0)
        yield
    _, plaque, filling = job.result()
    painters = filling.painters() if filling else []
    for paint in [*painters, plaque.draw_halo, plaque.draw] if plaque else painters:
        current = canvas()  # the window may be resized meanwhile
        current.surface.set_clip((0, 0, 0, 0))
        paint(current)
        current.surface.set_clip(None)
        yield
