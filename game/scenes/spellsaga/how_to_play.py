"""The rules on one page."""

from pygame import FRect

from game.scenes.client import Client
from game.scenes.menu.primer import Chapter, Primer
from game.scenes.spellsaga import faces
from game.spellsaga.state import Zone
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.theme import Point

_KEYS = (
    "Point at a card to read it  ·  Click or drag to play it  ·  Space goes on  ·  "
    "Ctrl+Z undoes  ·  Any click hurries an animation"
)


def _draw_story(canvas: Canvas, centre: Point) -> None:
    canvas.picture("spell/book", around(centre, 236, 136))
    faces.draw_icon(canvas, "deed", (centre[0] - 54, centre[1]), 54, theme.RED_INK)
    faces.draw_icon(canvas, "tick", (centre[0] + 54, centre[1]), 50, theme.GREEN_INK)


def _draw_walk(canvas: Canvas, centre: Point) -> None:
    tile = around(centre, 196, 124)
    canvas.picture("spell/picture-place", tile.inflate(-10, -10))
    canvas.picture("spell/tile", tile)


def _draw_source(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    for depth in range(3):
        faces.draw_back(canvas, FRect((x - 108 + 14 * depth, y - 56), faces.CARD), Zone.SOURCE)
    canvas.picture("ui/icons/right", around((x + 26, y), 26), theme.MUTED)
    faces.draw_badge(canvas, "cost", 3, (x + 80, y), 64)


def _draw_battle(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    canvas.picture("spell/figure-hero", around((x - 70, y), 140))
    canvas.picture("spell/figure-enemy", around((x + 56, y), 140))


_CHAPTERS = (
    Chapter(
        "Follow the story",
        _draw_story,
        "The deed at the top has two ways. Do either, and the next story card comes to your hand.",
        "Each story card gives you armor, and room for Source. Play the finale to win.",
        "End a turn with no armor and you lose.",
    ),
    Chapter(
        "Walk the circle",
        _draw_walk,
        "Each turn, visit a neighbouring place. Some of its rules happen by themselves, and others "
        "are yours to use.",
        "For each hero you draw a card, and then an Action card: a chance to buy, a stranger, or "
        "an enemy.",
    ),
    Chapter(
        "Gather Source",
        _draw_source,
        "Put each drawn card, unseen, into Source or your hand.",
        "Source buys items, places and allies. Songs, folk and story cards are free.",
        "A card that costs more than you have story cards is Ignored.",
    ),
    Chapter(
        "Battle",
        _draw_battle,
        "Each hero uses one item, and you may add songs. Match an enemy's armor to fell it.",
        "With Source to match its cost, you strike first.",
        "A cut is a gamble: it shows a random card of the deck, and its cost is your roll.",
    ),
)


class HowToPlay(Primer):
    def __init__(self, client: Client) -> None:
        super().__init__(client, "How to play Spell Saga", _CHAPTERS, _KEYS)
