"""The ladder: who is beaten and who is next. Any of them can be challenged."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.match import saga
from game.profile.climb import Climb
from game.scenes.client import Client
from game.scenes.menu.unavailable import once_read
from game.scenes.saga.ladder.challenge import challenge
from game.scenes.saga.ladder.dossier import draw_dossier, why_unreached
from game.scenes.saga.ladder.rungs import Rung, draw_road, rungs
from game.scenes.saga.table.scene import open_table
from game.ui import theme
from game.ui.drawing import backdrop
from game.ui.drawing.canvas import PANEL, PLAQUE, Align, Canvas, around
from game.ui.input.inputs import Command, Input
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls

_ROAD = FRect(40, 64, 800, 582)
_RIVAL = FRect(850, 64, 390, 582)
_STANDING = FRect(250, 656, 590, 50)


def ladder_screen(client: Client) -> Scene:
    return once_read(client, client.storage.statistics, partial(LadderScene, client))


class LadderScene(Scene):
    topic = "saga-ladder"

    def __init__(self, client: Client) -> None:
        self._client, self._climb = client, Climb(client.storage, saga.KIND)
        client.storage.statistics.reread()
        self.rungs = rungs(_ROAD.inflate(-44, -40), self._choose, lambda: self.chosen)
        self.refresh()
        self.chosen: int = self._rating.next_rank
        self.controls = Controls(
            *self.rungs,
            Button("Back", FRect(40, 656, 200, 50), client.stack.pop, shortcut=Command.BACK),
            Button(
                "Teaching game",
                FRect(_RIVAL.x, 656, 180, 50),
                lambda: open_table(client, self._climb.practise(self.chosen)),
                enabled=lambda: self.chosen <= saga.LADDER.highest,
            ),
            Button(
                "Challenge",
                FRect(_RIVAL.x + 188, 656, _RIVAL.w - 188, 50),
                lambda: challenge(client, partial(open_table, client), self.chosen),
                primary=True,
                enabled=lambda: self.chosen <= saga.LADDER.highest,
            ),
        )

    def refresh(self) -> None:
        self._rating = rating = self._climb.rating
        for rung in self.rungs:
            rung.is_beaten = rating.record(rung.rank)[0] > 0
            rung.is_next = rung.rank == rating.next_rank

    def _choose(self, rank: int) -> None:
        self.chosen = rank

    @property
    def decision(self) -> Hashable:
        """Choosing a rival leads the focus on to the challenge."""
        return self.chosen

    def handle(self, given: Input) -> None:
        if not self.controls.handle(given) and given is Command.CONFIRM:
            self._client.stack.steer()

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.text("The ladder", theme.TITLE, (theme.STAGE.centerx, 34), Align.CENTRE)
        for panel in (_ROAD, _RIVAL):
            canvas.skin(PANEL, panel)
        draw_road(canvas, self.rungs, self._rating.next_rank)
        hovered = self.controls.hovered
        self._draw_rival(canvas, hovered.rank if isinstance(hovered, Rung) else self.chosen)
        self._draw_standing(canvas)
        self.controls.draw(canvas)

    def _draw_rival(self, canvas: Canvas, rank: int) -> None:
        column, rating = _RIVAL.inflate(-56, -56), self._rating
        draw_dossier(canvas, rank, column)
        well = FRect(column.x, column.bottom - 76, column.w, 80)
        canvas.box(well, theme.WELL)
        if rank > saga.LADDER.highest:
            canvas.paragraph(why_unreached(), theme.NOTE, well.inflate(-24, -22), Align.CENTRE)
            return
        won, played = rating.record(rank)
        figures = {
            "You have won": f"{won} of {played}" if played else "–",
            "You would move": "First" if rating.moves_first else "Second",
            "Your chance": f"{min(0.99, max(0.01, rating.chance(rank))):.0%}",
        }
        for index, (label, figure) in enumerate(figures.items()):
            x = well.centerx + (index - 1) * 110
            canvas.text(label, theme.NOTE, (x, well.y + 24), Align.CENTRE)
            canvas.text(figure, theme.NUMBER, (x, well.y + 52), Align.CENTRE)

    def _draw_standing(self, canvas: Canvas) -> None:
        canvas.skin(PLAQUE, _STANDING)
        x, y = _STANDING.midleft
        canvas.picture("saga/crown", around((x + 32, y), 32, 24))
        label = canvas.text("Your rating", theme.LABEL, (x + 58, y))
        canvas.text(str(self._rating.points), theme.NUMBER.sized(26), (label.right + 12, y))
        beaten = sum(rung.is_beaten for rung in self.rungs)
        note = f"{beaten} of {len(self.rungs)} rivals beaten"
        if not self._rating.history:
            note = "It moves quickly in your first games."
        canvas.text(note, theme.NOTE.sized(15), (_STANDING.right - 20, y), Align.RIGHT)
