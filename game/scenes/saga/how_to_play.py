"""The rules on one page."""

from game.saga.pieces import House, Knight
from game.scenes.client import Client
from game.scenes.menu.primer import Chapter, Primer
from game.scenes.saga import faces
from game.ui import theme
from game.ui.canvas import Align, Canvas, around
from game.ui.theme import Point

_KEYS = (
    "Click or drag a knight  ·  Space ends the turn  ·  Ctrl+Z and Ctrl+Y undo and redo  ·  "
    "Any click hurries an animation"
)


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


_CHAPTERS = (
    Chapter(
        "Raise troops",
        _draw_troop,
        "Each turn, play exactly one knight.",
        "It starts a new troop against the land of its colour, or joins one of your troops.",
        "A troop holds up to five knights (six, if set up so), all of different colours.",
    ),
    Chapter(
        "Conquer",
        _draw_conquest,
        "A troop that is stronger than a land's defence, and than every other attacker, takes the "
        "land and becomes its defence.",
        "A beaten player takes their defenders back to hand. Beaten neutrals become idle.",
    ),
    Chapter(
        "Gain fame",
        _draw_fame,
        "Your lands pay you fame at the start of your turn, and each has a power. Point at a "
        "land to read it.",
        "Once a turn you may hire an idle knight for its value in fame.",
    ),
    Chapter(
        "End it well",
        _draw_victory,
        "The game ends as soon as a player's hand is empty.",
        "Score your fame and your defences, less the knights left in your hand. Attack troops "
        "score nothing.",
        "The highest score wins.",
    ),
)


class HowToPlay(Primer):
    def __init__(self, client: Client) -> None:
        super().__init__(client, "How to play Saga", _CHAPTERS, _KEYS)
