"""The rules on one page."""

from pygame import FRect

from game.saga.pieces import House, Knight
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.saga import faces
from game.ui import theme
from game.ui.canvas import Align, Canvas, around
from game.ui.theme import Point
from game.ui.widgets import Button, Controls

_CHAPTERS = {
    "Raise troops": (
        "Each turn, play exactly one knight.",
        "It starts a new troop against the land of its colour, or joins one of your troops.",
        "A troop holds up to five knights (six, if set up so), all of different colours.",
    ),
    "Conquer": (
        "A troop that is stronger than a land's defence, and than every other attacker, takes the "
        "land and becomes its defence.",
        "A beaten player takes their defenders back to hand. Beaten neutrals become idle.",
    ),
    "Gain fame": (
        "Your lands pay you fame at the start of your turn, and each has a power. Point at a "
        "land to read it.",
        "Once a turn you may hire an idle knight for its value in fame.",
    ),
    "End it well": (
        "The game ends as soon as a player's hand is empty.",
        "Score your fame and your defences, less the knights left in your hand. Attack troops "
        "score nothing.",
        "The highest score wins.",
    ),
}
_KEYS = (
    "Click or drag a knight  ·  Space ends the turn  ·  Ctrl+Z and Ctrl+Y undo and redo  ·  "
    "Any click hurries an animation"
)


class HowToPlay(Dialog):
    def __init__(self, client: Client) -> None:
        super().__init__(client, "How to play Saga", 1200, 650)
        done = around((self.rect.centerx, self.rect.bottom - 46), 240, 46)
        self.controls = Controls(Button("Done", done, client.stack.pop, primary=True))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        scenes = (_draw_troop, _draw_conquest, _draw_fame, _draw_victory)
        for index, (title, paragraphs) in enumerate(_CHAPTERS.items()):
            page = FRect(self.rect.x + 30 + index * 288, self.rect.y + 96, 276, 432)
            canvas.box(page, theme.WELL, "#3a3148", radius=10)
            scenes[index](canvas, (page.centerx, page.y + 92))
            canvas.text(title, theme.HEADING, (page.centerx, page.y + 196), Align.CENTRE)
            column = FRect(page.x + 18, page.y + 218, page.w - 36, 0)
            for paragraph in paragraphs:
                column.y = canvas.paragraph(paragraph, theme.BODY, column) + 8
        canvas.text(_KEYS, theme.NOTE, (self.rect.centerx, self.rect.bottom - 96), Align.CENTRE)


def _draw_troop(canvas: Canvas, centre: Point) -> None:
    for place, knight in enumerate((Knight.R4, Knight.G2, Knight.B1), -1):
        card = around((centre[0] + place * 66, centre[1] + 5 * abs(place)), 100, 140)
        faces.draw_knight(canvas, knight, card, turn=place * 8)


def _draw_conquest(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    canvas.picture("saga/swords", around((x - 66, y - 14), 84))
    canvas.text("7", theme.NUMBER.sized(34).coloured(theme.GOLD), (x - 66, y + 52), Align.CENTRE)
    canvas.text("beats", theme.BODY, (x, y + 52), Align.CENTRE)
    canvas.picture("saga/shield", around((x + 66, y - 14), 76, 84))
    canvas.text("6", theme.NUMBER.sized(34), (x + 66, y + 52), Align.CENTRE)


def _draw_fame(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    for across, down in ((-96, 34), (-56, 34), (-76, 0)):
        canvas.picture("saga/coin", around((x + across, y + down - 12), 44))
    canvas.picture("ui/icons/right", around((x - 10, y + 4), 26), theme.MUTED)
    faces.draw_knight(canvas, Knight.P3, around((x + 62, y), 100, 140))


def _draw_victory(canvas: Canvas, centre: Point) -> None:
    canvas.picture("saga/laurel", around(centre, 180, 158))
    faces.draw_crest(canvas, House.STAG, (centre[0], centre[1] - 4), 72)
