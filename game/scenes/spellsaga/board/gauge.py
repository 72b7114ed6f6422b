"""The plaque of a deck's own resource, such as time or light."""

from pygame import FRect

from game.core.words import capitalised
from game.spellsaga.cards.effects import Gauge, unfolded
from game.spellsaga.cards.terms import Tally
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.wording import rules
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Align, Canvas
from game.ui.theme import Point
from game.ui.widgets.tooltip import Line, Tooltip, strong

_MOST_PIPS = 24


def draw(canvas: Canvas, view: View, plate: FRect) -> None:
    if not (meter := view.deck.hero.gauge):
        return
    value = view.state.gauge
    colour = theme.BAD if 4 * value <= meter.most else theme.GOLD
    canvas.skin(PLAQUE, plate)
    figure = canvas.text(
        f"{value} / {meter.most}",
        theme.STRONG.sized(15).coloured(colour),
        (plate.right - 12, plate.y + 17),
        Align.RIGHT,
    )
    name = capitalised(meter.name)
    canvas.text(name, theme.LABEL, (plate.x + 12, plate.y + 17), room=figure.x - plate.x - 16)
    pips = min(meter.most, _MOST_PIPS)
    step = (plate.w - 22) / pips
    for index in range(pips):
        is_lit = index * meter.most < value * pips
        pip = FRect(plate.x + 12 + step * index, plate.y + 29, step - 2, 8)
        canvas.box(pip, colour if is_lit else "#3a3148", radius=2)


def explain(view: View, plate: FRect, at: Point) -> Tooltip | None:
    """By the starting hero's own text, which says what the gauge is for."""
    hero = view.deck.hero
    if not (hero.gauge and plate.collidepoint(at)):
        return None
    lines = [Line(f"Cards give {hero.gauge.name} and spend it.")]
    if any(isinstance(e, Gauge) for trigger in hero.trigger for e in unfolded(trigger.do)):
        first = len(rules(hero, view.deck)) - len(hero.use) - len(hero.trigger)
        texts = rules(hero, view.deck)[first:][: len(hero.trigger)]
        lines += [Line(" ".join(text)) for text in texts]
    if depth := view.tally(Tally.DEPTH, hero.id):
        lines.append(strong(f"You are at depth {depth}."))
    return Tooltip(plate, hero.gauge.name.title(), lines)
