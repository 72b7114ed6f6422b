"""The small pictures beside the rules, each with a caption. They fit 280 by 190 round a centre."""

from collections.abc import Callable

from pygame import FRect

from game.content.decks import shelf
from game.content.saga import components
from game.match.spellsaga import DEFAULT_DECK
from game.saga.pieces import COLOURS, Colour, House, Knight, Side
from game.saga.state import Land
from game.scenes.saga import faces as saga
from game.scenes.saga.heraldry import LANDS
from game.scenes.saga.portraits import draw_portrait
from game.scenes.spellsaga.cards import faces as spell
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.hand import readable
from game.scenes.spellsaga.hand.standing import Standing
from game.scenes.spellsaga.map.country.figures import Figures
from game.scenes.spellsaga.map.country.landmarks import Landmarks
from game.scenes.spellsaga.map.country.ring import Site
from game.spellsaga.cards.faces import Card, Enemy, Item, Place, Song
from game.spellsaga.rules.state import Zone
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.rigs.clips import Overlay
from game.ui.theme import Point
from game.ui.widgets import keycaps

Draw = Callable[[Canvas, Point], None]

VIGNETTES: dict[str, tuple[Draw, str]] = {}
_ROAD = "#b39a6e"


def _vignette(caption: str) -> Callable[[Draw], Draw]:
    def register(draw: Draw) -> Draw:
        VIGNETTES[draw.__name__.removeprefix("_")] = draw, caption
        return draw

    return register


def _early(kind: type[Card]) -> list[Card]:
    """Cards of Deck One that give away nothing of its story."""
    cards = shelf.load(DEFAULT_DECK).cards
    return [
        card for card in cards if isinstance(card, kind) and card.chapter == 1 and not card.after
    ]


def _arrow(canvas: Canvas, at: Point) -> None:
    canvas.picture("ui/icons/right", around(at, 24), theme.MUTED)


def _landmark(canvas: Canvas, place: Card, foot: Point, scale: float) -> None:
    site = Site(foot, scale)
    Landmarks(shelf.load(DEFAULT_DECK)).draw(canvas, place.id, site, site)


def _figure(canvas: Canvas, face: Card, foot: Point, height: int, facing: int) -> None:
    rect = FRect(0, 0, height / 2, height).move_to(midbottom=foot)
    Figures(shelf.load(DEFAULT_DECK)).draw(canvas, face, rect, facing, Overlay.IDLE, 0)


def _road(canvas: Canvas, at: Point, length: float) -> None:
    canvas.box(around(at, length, 9), _ROAD, radius=4)


@_vignette("Each land has a colour and an emblem")
def _lands(canvas: Canvas, centre: Point) -> None:
    for colour in COLOURS:
        row, column = divmod(colour.slot, 3)
        card = around((centre[0] + 86 * (column - 1), centre[1] + 92 * (row - 0.5)), 80, 88)
        canvas.picture(f"saga/lands/{colour}-crown", card)
        emblem = around((card.centerx, card.bottom - 13), 18)
        canvas.picture(f"saga/emblems/{colour}", emblem, LANDS[colour].dark)


@_vignette("A land, with its income and its power")
def _land(canvas: Canvas, centre: Point) -> None:
    face = components().lands[Colour.RED][Side.CROWN]
    land = Land(Colour.RED, Side.CROWN, face.income, face.powers, ())
    saga.draw_land(canvas, land, around(centre, *saga.LAND_SIZE))


@_vignette("A troop of strength 7, in three colours")
def _troop(canvas: Canvas, centre: Point) -> None:
    for place, knight in enumerate((Knight.R4, Knight.G2, Knight.B1), -1):
        card = around((centre[0] + place * 72, centre[1] + 5 * abs(place)), 110, 154)
        saga.draw_knight(canvas, knight, card, turn=place * 8)


@_vignette("A face-down knight counts 0")
def _hidden(canvas: Canvas, centre: Point) -> None:
    for place, knight in ((-1, Knight.B3), (1, None)):
        card = around((centre[0] + place * 46, centre[1]), 110, 154)
        saga.draw_knight(canvas, knight, card, turn=place * 6)


@_vignette("The troop must be stronger, not equal")
def _conquest(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    canvas.picture("saga/swords", around((x - 70, y - 20), 92))
    canvas.text("7", theme.NUMBER.sized(34).coloured(theme.GOLD), (x - 70, y + 56), Align.CENTRE)
    canvas.text("beats", theme.BODY, (x, y + 56), Align.CENTRE)
    canvas.picture("saga/shield", around((x + 70, y - 20), 82, 92))
    canvas.text("6", theme.NUMBER.sized(34), (x + 70, y + 56), Align.CENTRE)


@_vignette("3 fame hires a knight of strength 3")
def _fame(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    for across, down in ((-100, 22), (-60, 22), (-80, -12)):
        canvas.picture("saga/coin", around((x + across, y + down), 44))
    _arrow(canvas, (x - 14, y + 4))
    saga.draw_knight(canvas, Knight.P3, around((x + 64, y), 110, 154))


@_vignette("From the first rank to the sixteenth")
def _rivals(canvas: Canvas, at: Point) -> None:
    x, y = at
    for rank, across, down, size in ((1, -96, 44, 80), (8, -14, 14, 98), (16, 80, -24, 118)):
        draw_portrait(canvas, rank, around((x + across, y + down), size), theme.GOLD)


@_vignette("Fame, plus defences, less the hand")
def _victory(canvas: Canvas, centre: Point) -> None:
    canvas.picture("saga/laurel", around(centre, 196, 172))
    saga.draw_crest(canvas, House.STAG, (centre[0], centre[1] - 4), 78)


@_vignette("Do the deed, and turn the page")
def _story(canvas: Canvas, centre: Point) -> None:
    canvas.picture("spell/book", around(centre, 260, 150))
    spell.draw_icon(canvas, "deed", (centre[0] - 58, centre[1]), 58, theme.RED_INK)
    spell.draw_icon(canvas, "tick", (centre[0] + 58, centre[1]), 54, theme.GREEN_INK)


@_vignette("Three piles, of the same cards")
def _piles(canvas: Canvas, centre: Point) -> None:
    for place, zone in enumerate((Zone.DECK, Zone.SOURCE, Zone.ARMOR), -1):
        card = around((centre[0] + 90 * place, centre[1] - 12), *spell.CARD)
        spell.draw_back(canvas, card, zone)
        canvas.text(zone.title(), theme.STRONG, (card.centerx, card.bottom + 18), Align.CENTRE)


@_vignette("One step a turn, either way round")
def _walk(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    canvas.box(around((x, y + 22), 190, 104), None, _ROAD, radius=52, line=8)
    for place, (across, down) in zip(_early(Place), ((0, -24), (-84, 58), (84, 58)), strict=False):
        _landmark(canvas, place, (x + across, y + down), 0.55)
    _figure(canvas, shelf.load(DEFAULT_DECK).hero, (x, y + 78), 60, 1)


@_vignette("Footprints show an enemy's next step")
def _hunter(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    _road(canvas, (x, y + 44), 250)
    _landmark(canvas, _early(Place)[0], (x - 76, y + 40), 0.62)
    for index in range(8):
        footprint = around((x - 22 + 13 * index, y + 41 + 6 * (index % 2)), 9, 5)
        canvas.box(footprint, theme.BAD, radius=3)
    hunter = next(card for card in shelf.load(DEFAULT_DECK).cards if "hunter" in card.tags)
    canvas.picture("ui/glow", around((x + 98, y + 4), 90, 150), theme.BAD)
    _figure(canvas, hunter, (x + 98, y + 50), 96, -1)


@_vignette("Rooms are walked in order")
def _rooms(canvas: Canvas, centre: Point) -> None:
    cards, (x, y) = shelf.load(DEFAULT_DECK).cards, centre
    rooms = [card for card in cards if isinstance(card, Place) and card.room]
    _road(canvas, (x, y + 26), 140)
    for place, room in enumerate(rooms[:2]):
        across = x + 148 * (place - 0.5)
        _landmark(canvas, room, (across, y + 26), 0.62)
        canvas.text(f"Room {room.room}", theme.STRONG, (across, y + 58), Align.CENTRE)


@_vignette("3 Source buys a card of cost 3")
def _source(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    for depth in range(3):
        spell.draw_back(canvas, FRect((x - 116 + 14 * depth, y - 56), spell.CARD), Zone.SOURCE)
    _arrow(canvas, (x + 22, y))
    spell.draw_badge(canvas, "cost", 3, (x + 80, y), 68)


@_vignette("A card says what it does")
def _cards(canvas: Canvas, centre: Point) -> None:
    for place, cards in ((-1, _early(Item)), (1, _early(Song))):
        card = around((centre[0], centre[1] - 6 + 46 * place), 260, 86)
        readable.draw(canvas, shelf.load(DEFAULT_DECK), cards[0], card, Standing())


@_vignette("An enemy's attack, and its armor")
def _battle(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    deck, enemy = shelf.load(DEFAULT_DECK), _early(Enemy)[0]
    assert isinstance(enemy, Enemy)
    plate = around(centre, 250, 170)
    gallery.draw(canvas, deck, enemy, plate, radius=8)
    spell.draw_badge(canvas, "attack", enemy.attack, (x - 96, y + 56), 48)
    spell.draw_badge(canvas, "armor", enemy.armor, (x + 96, y + 56), 46)


@_vignette("A cut: the card's cost is your roll")
def _cut(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    spell.draw_back(canvas, around((x - 72, y), *spell.CARD))
    spell.draw_icon(canvas, "cut", centre, 36)
    card = around((x + 72, y), *spell.CARD)
    spell.draw_card(canvas, shelf.load(DEFAULT_DECK), _early(Item)[-1], card)


@_vignette("The focus shows what to press")
def _focus(canvas: Canvas, centre: Point) -> None:
    card = around((centre[0], centre[1] - 4), 110, 154)
    saga.draw_knight(canvas, Knight.G4, card)
    canvas.box(card.inflate(6, 6), None, theme.FOCUS, radius=9, line=3)
    keycaps.draw_cap(canvas, "A", (card.centerx, card.bottom + 4), on_gamepad=True)


@_vignette("The lantern gives a hint")
def _hint(canvas: Canvas, centre: Point) -> None:
    canvas.picture("ui/glow", around(centre, 190), f"{theme.HINT}80")
    spell.draw_icon(canvas, "hint", centre, 110, theme.HINT)
