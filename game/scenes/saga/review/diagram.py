"""A position in brief, with what was played there and what was better."""

from collections.abc import Sequence

from pygame import FRect

from game.match.match import Seat
from game.saga import outlook, phrases
from game.saga.actions import Action, Hide, Hire, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.pieces import House, Knight
from game.saga.state import Land
from game.saga.view import SeenTroop, View
from game.scenes.saga import faces, words
from game.scenes.saga.heraldry import HOUSES, LANDS
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around

AREA = FRect(44, 376, 802, 316)

_COLUMN = 128
_ROW = 29
_ROWS = 8  # shared by a land's troops and the players' hands
_CHIP = (19, 26)

Marks = Sequence[tuple[Action, str]]  # each with its colour; later ones are drawn outermost


def draw(canvas: Canvas, view: View, seats: Sequence[Seat], marks: Marks) -> None:
    step, rows = (AREA.w - _COLUMN) / (len(view.lands) - 1), _ROWS - view.players
    for land in view.lands:
        column = FRect(AREA.x + land.colour.slot * step, AREA.y, _COLUMN, 70 + rows * _ROW)
        own = [(each, ink) for each, ink in marks if phrases.target_of(view, each) is land.colour]
        _draw_land(canvas, view, land, column, own)
    played = [
        (each.knight, ink) for each, ink in marks if isinstance(each, Play | Hide | Reinforce)
    ]
    gained = [(each.knight, ink) for each, ink in marks if isinstance(each, Hire | Take)]
    top = AREA.bottom - view.players * _ROW
    for seat, standing in enumerate(outlook.standings(view)):
        row = FRect(AREA.x, top + seat * _ROW, 640, _ROW)
        faces.draw_crest(canvas, view.houses[seat], (row.x + 13, row.centery), 18)
        name = theme.SMALL_STRONG.coloured(theme.GOLD if seat == view.turn else theme.CREAM)
        canvas.text(seats[seat].name, name, (row.x + 28, row.centery), room=118)
        figures = f"Fame {view.fame[seat]}, score {words.score(standing)}"
        canvas.text(figures, theme.NOTE, (row.x + 150, row.centery))
        hand = FRect(row.x + 330, row.y, row.w - 330, row.h)
        _draw_pile(canvas, view.hands[seat], hand, played if seat == view.turn else ())
    idle = FRect(AREA.x + 5 * step - 20, top, _COLUMN + 20, _ROW)
    canvas.text("Idle knights" if view.idle else "No idle knights", theme.NOTE, idle.midleft)
    _draw_pile(canvas, view.idle, idle.move(0, _ROW), gained)


def _outline(canvas: Canvas, rect: FRect, inks: Sequence[str]) -> None:
    for ring, ink in enumerate(inks):
        canvas.box(rect.inflate(3 + 6 * ring, 3 + 6 * ring), None, ink, radius=5, line=2.5)


def _draw_land(canvas: Canvas, view: View, land: Land, column: FRect, marks: Marks) -> None:
    paint = LANDS[land.colour]
    canvas.box(column, f"{paint.dark}70", f"{paint.main}70")
    head = FRect(column.x, column.y, column.w, 26)
    canvas.box(head, paint.main)
    canvas.picture(
        f"saga/emblems/{land.colour}", around((head.x + 15, head.centery), 16), paint.ink
    )
    canvas.text(
        words.LANDS[land.colour],
        theme.SMALL_STRONG.coloured(paint.ink),
        (head.x + 28, head.centery),
    )
    wall = FRect(column.x + 2, head.bottom + 5, column.w - 4, _ROW - 2)
    house = House.CASTLE if land.owner is None else view.houses[land.owner]
    canvas.picture("saga/shield", around((wall.right - 12, wall.centery), 26, 29))
    _draw_ranks(canvas, wall, house, land.knights, land.strength)
    _outline(canvas, wall, [ink for each, ink in marks if isinstance(each, Reinforce | Withdraw)])
    canvas.box(FRect(column.x + 4, wall.bottom + 5, column.w - 8, 1), f"{paint.main}90", radius=1)

    def inks(troop: int | None) -> list[str]:
        on_troops = [(each, ink) for each, ink in marks if isinstance(each, Play | Hide | Reveal)]
        return [ink for each, ink in on_troops if each.troop == troop]

    troops = [troop for troop in view.troops if troop.land is land.colour]
    troops.sort(key=lambda troop: (bool(inks(troop.id)), troop.strength), reverse=True)
    room = _ROWS - view.players - bool(inks(None))
    shown: list[SeenTroop] = troops if len(troops) <= room else troops[: room - 1]
    shown.sort(key=lambda troop: troop.owner)
    row = FRect(wall.x, column.y + 68, wall.w, _ROW - 2)
    for troop in shown:
        house = view.houses[troop.owner]
        canvas.box(row, f"{HOUSES[house].main}50", radius=4)
        face_up = [None if at == troop.face_down else each for at, each in enumerate(troop.knights)]
        _draw_ranks(canvas, row, house, face_up, troop.strength)
        _outline(canvas, row, inks(troop.id))
        row = row.move(0, _ROW)
    if len(shown) < len(troops):
        canvas.text(f"and {len(troops) - len(shown)} more", theme.NOTE, row.center, Align.CENTRE)
        row = row.move(0, _ROW)
    if inks(None):
        canvas.text("New troop", theme.SMALL, row.center, Align.CENTRE)
        _outline(canvas, row, inks(None))


def _draw_ranks(
    canvas: Canvas, row: FRect, house: House, knights: Sequence[Knight | None], strength: int
) -> None:
    faces.draw_crest(canvas, house, (row.x + 11, row.centery), 16)
    width = min(_CHIP[0], 78 // max(1, len(knights)) - 1)
    for index, knight in enumerate(knights):
        chip = FRect(row.x + 22 + index * (width + 1), row.y, width, _CHIP[1])
        faces.draw_knight(canvas, knight, chip)
    canvas.text(
        str(strength), theme.NUMBER.sized(15), (row.right - 12, row.centery - 1), Align.CENTRE
    )


def _draw_pile(
    canvas: Canvas, knights: Sequence[Knight], rect: FRect, marks: Sequence[tuple[Knight, str]]
) -> None:
    ordered = faces.in_table_order(knights)
    step = min(_CHIP[0] + 5, rect.w // max(1, len(ordered)))
    size = max(10, min(_CHIP[0], step - 1)), _CHIP[1]
    chips = [FRect((rect.x + index * step, rect.y + 1), size) for index in range(len(ordered))]
    for knight, chip in zip(ordered, chips, strict=True):
        faces.draw_knight(canvas, knight, chip)
    for knight in {each for each, _ in marks} & set(ordered):
        _outline(
            canvas, chips[ordered.index(knight)], [ink for each, ink in marks if each is knight]
        )
