"""The words in the country: each place's name, and what a visit to it would bring."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.core.words import capitalised
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.map.country.ring import NAME_HEIGHT, Ring
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Folk, Moment
from game.spellsaga.cards.terms import THIS, At, Either, Rule
from game.spellsaga.rules.prospects import Visit
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.gist import Gist, gist, offer
from game.spellsaga.text.idle import in_vain
from game.spellsaga.text.summary import summary
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around

STIRRING = "An enemy will appear"
_LINE, _ICON, _PAD = 17, 19, 6
_WIDEST = 150
_MOST_NOTES, _MOST_LINES = 4, 3
_COSTS = fx.Hurt, fx.Spend
_PLATE = "#120d1ce6"


class Note(NamedTuple):
    icon: str
    words: str
    colour: str

    @property
    def lines(self) -> tuple[str, ...]:
        """Of about one length."""
        count = len(text.wrap(self.words, theme.SMALL, _WIDEST))
        wraps = (text.wrap(self.words, theme.SMALL, room) for room in (100, 125, _WIDEST))
        lines = next(each for each in wraps if len(each) == count)
        return lines if count <= _MOST_LINES else (*lines[:2], " ".join(lines[2:]))


class Sign(NamedTuple):
    rect: FRect
    notes: tuple[Note, ...]
    lettering: float = 1


def notes(view: View, place: str, visit: Visit, *, is_for_the_deed: bool) -> tuple[Note, ...]:
    """The most pressing first."""
    deck, face = view.deck, view.deck[place]
    names = (view.face(e).name if e in view.state.roaming else STIRRING for e in visit.enemies)
    found = [Note("enemy", name, theme.BAD) for name in dict.fromkeys(names)]
    found += [Note("deed", "Your deed", theme.GOLD)] * is_for_the_deed
    gains = []
    runs = groupby(visit.gains, lambda gain: (gain.card, type(gain.effect) in _COSTS, gain.is_sure))
    for (card, is_cost, is_sure), run in runs:
        if words := gist([gain.effect for gain in run], view.face(card), deck):
            words = words if is_sure else f"Maybe {words[0].lower()}{words[1:]}"
            gains.append(Note("walk", words, theme.BAD if is_cost else theme.GOOD))
    if not gains:
        idle = (in_vain(view, face, each) for each in face.trigger if each.when is Moment.VISIT)
        gains = [Note("walk", words, theme.MUTED) for words in idle if words][:1]
    own = gains + _lasting(face, deck)
    own += [Note("flip", offer(use, face, deck) or use.name, theme.CREAM) for use in face.use]
    if not own and (face.trigger or face.lasting):  # such as what it does for a camp
        points = summary(face, deck, lambda points: all(map(_fits, points)))
        own = [Note("place", point, theme.CREAM) for point in points[:1]]
    found += gains
    for card in map(view.face, view.attached_to(place)):
        found += [Note("folk", card.name, faces.HUES[card.kind])] * isinstance(card, Folk)
    return tuple((found + own[len(gains) :])[:_MOST_NOTES])


def _fits(words: str) -> bool:
    return len(text.wrap(words, theme.SMALL, _WIDEST)) <= _MOST_LINES


def _lasting(face: Card, deck: Deck) -> list[Note]:
    rules = (replace(rule, needs=()) for rule in face.lasting if _holds_there(rule))
    return [Note("place", capitalised(Gist(deck, face).rule(rule)), theme.CREAM) for rule in rules]


def _holds_there(rule: Rule) -> bool:
    needs = (each for n in rule.needs for each in (n.conditions if isinstance(n, Either) else [n]))
    return len(rule.needs) == 1 and At(THIS) in needs


def name_plate(view: View, ring: Ring, place: str) -> FRect:
    style, height = theme.SMALL.times(ring.lettering), round(NAME_HEIGHT * ring.lettering)
    width = min(ring.cell[0] - 2, text.width(view.deck[place].name, style) + 12)
    rect = ring.sites[place].rect
    return around((rect.centerx, rect.bottom + height / 2), round(width), height)


def posted(
    view: View,
    ring: Ring,
    noted: dict[str, tuple[Note, ...]],
    figures: list[FRect],
    bounds: FRect,
) -> dict[str, Sign]:
    """Each beside its place, where it hides least. One that would hide words says less."""
    names = [name_plate(view, ring, place) for place in ring.sites] if ring.shows_names else []
    landmarks = [site.rect for site in ring.sites.values()]
    signs: dict[str, Sign] = {}

    def words_hidden(rect: FRect) -> float:
        return _hidden(rect, [*names, *(sign.rect for sign in signs.values())])

    def harm(rect: FRect, own: FRect) -> float:
        dear = _hidden(rect, [*figures, own])
        return 1000 * words_hidden(rect) + 12 * dear + _hidden(rect, landmarks)

    for place, told in noted.items():
        for count in range(len(told), 0, -1):
            site, size = ring.sites[place].rect, _size(told[:count], ring.lettering)
            stands = _stands(site, name_plate(view, ring, place), size)
            rect = min(
                ((rect.clamp(bounds), cost) for rect, cost in stands),
                key=lambda each: harm(each[0], site) + each[1],
            )[0]
            if not words_hidden(rect) or count == 1:
                signs[place] = Sign(rect, told[:count], ring.lettering)
                break
    return signs


def _hidden(rect: FRect, others: list[FRect]) -> float:
    return sum((part := rect.clip(other)).w * part.h for other in rect.collideobjectsall(others))


def _size(told: tuple[Note, ...], lettering: float) -> tuple[int, int]:
    lines = [line for note in told for line in note.lines]
    width = min(_WIDEST, max(text.width(line, theme.SMALL) for line in lines))
    return round((width + _ICON + 2 * _PAD + 2) * lettering), round(_LINE * lettering) * len(
        lines
    ) + 6


def _stands(site: FRect, name: FRect, size: tuple[int, int]) -> Iterator[tuple[FRect, float]]:
    """Each touches the name or the roof. With how much worse it is than right under the name."""
    rect = FRect((0, 0), size)
    for shift in (0, -0.25, 0.25):
        x, cost = round(site.centerx + shift * size[0]), 2400 * abs(shift)
        yield rect.move_to(midtop=(x, name.bottom + 1)), cost
        yield rect.move_to(midbottom=(x, name.top - 1)), cost + 800
        yield rect.move_to(midbottom=(x, site.top + 6)), cost + 12_000
    for y in (name.top + size[1] / 2, name.bottom - size[1] / 2):
        yield rect.move_to(midleft=(name.right + 2, round(y))), 1600
        yield rect.move_to(midright=(name.left - 2, round(y))), 1600


def draw_name(
    canvas: Canvas, name: str, plate: FRect, colour: str, lettering: float, *, is_lit: bool
) -> None:
    """One that can be walked to is on gold."""

    def paint() -> None:
        canvas.box(plate, colour if is_lit else "#120d1cb8", radius=plate.h / 2)
        style = theme.SMALL.times(lettering).coloured("#1c1206" if is_lit else colour)
        canvas.text(name, style, plate.center, Align.CENTRE, room=plate.w - 4)

    canvas.composite(("name", name, colour, lettering, is_lit), plate, paint)


def draw(canvas: Canvas, sign: Sign, *, is_lit: bool) -> None:
    paint = partial(_paint, canvas, sign, is_lit)
    canvas.composite(("sign", sign.notes, sign.lettering, is_lit), sign.rect, paint)


def _paint(canvas: Canvas, sign: Sign, is_lit: bool) -> None:
    rect, scale = sign.rect, sign.lettering
    canvas.box(rect, _PLATE, theme.CREAM if is_lit else "#c9a24e", radius=7)
    leading = round(_LINE * scale)
    x, y = rect.x + (_PAD + _ICON) * scale, rect.y + 3 + leading / 2
    for note in sign.notes:
        faces.draw_icon(canvas, note.icon, (x - 12 * scale, y), 14 * scale, note.colour)
        for line in note.lines:
            style = theme.SMALL.times(scale).coloured(note.colour)
            canvas.text(line, style, (x, y), room=_WIDEST * scale)
            y += leading
