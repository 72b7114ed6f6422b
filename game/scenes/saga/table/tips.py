"""Explains whatever is under the pointer."""

from collections.abc import Sequence

from pygame import FRect

from game.match import saga
from game.match.match import Seat
from game.match.rivals import rival_of
from game.saga import outlook
from game.saga.actions import Action, Hire, Take, Withdraw
from game.saga.pieces import Knight, Power
from game.saga.state import Land, Phase
from game.saga.view import SeenTroop
from game.scenes.saga import faces, words
from game.scenes.saga.ladder.dossier import STYLES
from game.scenes.saga.table import layout
from game.scenes.saga.table.animator import Animator
from game.scenes.saga.table.controller import Controller
from game.scenes.saga.table.layout import Slot, Zone
from game.ui import theme
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.tooltip import Illustration, Line, Tooltip, strong

_WIDTH = 250


def _cards(knights: Sequence[Knight | None], height: float) -> Illustration:
    width = height * faces.ASPECT
    step = min(width + 4, (_WIDTH - width) / max(1, len(knights) - 1))

    def draw(canvas: Canvas, rect: FRect) -> None:
        for index, knight in enumerate(knights):
            faces.draw_knight(canvas, knight, FRect(rect.x + index * step, rect.y, width, height))

    return Illustration(width + step * (len(knights) - 1), height, draw)


class Tips:
    def __init__(self, seats: Sequence[Seat], animator: Animator, controller: Controller) -> None:
        self._seats, self._animator, self._controller = seats, animator, controller

    def under_pointer(self) -> Tooltip | None:
        table, at = self._animator.layout, self._controller.pointer
        if troop := table.troop_at(at):
            return self._troop(troop)
        if slot := table.slot_at(at):
            return self._knight(slot)
        for land in table.view.lands:
            if layout.stronghold(land.colour).union(table.ribbon(land.colour)).collidepoint(at):
                return self._land(land)
        for seat, panel in table.panels.items():
            if panel.collidepoint(at):
                return self._player(seat, panel)
        return None

    def _knight(self, slot: Slot) -> Tooltip | None:
        knight, view = slot.knight, self._animator.view
        if knight is None or (slot.place.zone is Zone.HAND and self._animator.layout.is_cramped):
            return None
        title = words.knight_title(knight)
        if slot.place.zone is Zone.HAND:
            lines = [
                Line(
                    f"Starts a troop against {words.LANDS[knight.colour]}, or adds "
                    f"{knight.strength} to a troop of yours that has no {knight.colour} knight."
                ),
            ]
            if view.holder(Power.SHELTER) != slot.place.key:
                lines.append(Line(f"Costs {knight.strength} if it is still in hand at the end."))
            # Slow to show, since it covers the troops that the player is weighing.
            return Tooltip(
                slot.pose.rect.move(0, -48),
                title,
                lines,
                above=True,
                delay=theme.SLOW_TOOLTIP_DELAY,
            )
        if slot.place.zone is Zone.IDLE:
            subject = layout.IDLE
            price = Line(f"Idle. Hiring it to hand costs {knight.strength} fame, once a turn.")
            lines = [] if view.phase is Phase.MUSTER and view.seat == view.turn else [price]
        else:
            colour = view.lands[slot.place.key].colour
            subject = layout.battlements(colour)
            lines = [Line(f"Adds {knight.strength} to the defence of {words.LANDS[colour]}.")]
        action = self._controller.action_for(slot)
        if action and self._controller.options:
            lines += self._offer(action)
        return Tooltip(subject, title, lines, _cards([knight], 252), width=200)

    def _offer(self, action: Action) -> list[Line]:
        view = self._animator.view
        if reason := outlook.objection(view, action):
            return [strong(reason, theme.FADED_INK)]
        verbs = {Hire: "hire it", Take: "take it for free", Withdraw: "withdraw it to your hand"}
        verb = verbs.get(type(action), "reveal your face-down knight")
        lines = [strong(f"You can {verb}.", theme.GREEN_INK)]
        if conquest := outlook.forecast(view, action).conquest:
            is_mine = conquest.seat == view.seat
            victor = "you" if is_mine else self._seats[conquest.seat].name
            omen = f"{words.LANDS[conquest.land]} would fall to {victor}."
            lines.append(strong(omen, theme.GREEN_INK if is_mine else theme.RED_INK))
        return lines

    def _troop(self, troop: SeenTroop) -> Tooltip:
        table = self._animator.layout
        need, land = outlook.lack(table.view, troop), words.LANDS[troop.land]
        outcome = f"It needs {need} more to conquer {land}."
        if len(troop.knights) == table.view.troop_limit:
            outcome = f"It is full, and {need} short of conquering {land}."
        if table.view.mover is None:
            outcome = "The game ended before it could conquer."
        lines = [Line(f"Strength {troop.strength}. {outcome}")]
        if troop.face_down is not None:
            lines.append(Line("A face-down knight counts 0 until it is revealed."))
        for slot in table.slots:
            action = self._controller.action_for(slot)
            if action and slot.place == (Zone.TROOP, troop.id) and self._controller.options:
                lines += self._offer(action)
        title = f"{self._seats[troop.owner].name}’s troop"
        return Tooltip(table.camps[troop.id].rect, title, lines, _cards(troop.knights, 126))

    def _land(self, land: Land) -> Tooltip:
        holder = "Neutral" if land.owner is None else f"Held by {self._seats[land.owner].name}"
        lines = [
            strong(f"{holder}, with defence {land.strength}."),
            Line(f"Pays its owner {land.income} fame at the start of each of their turns."),
            *faces.power_lines(land),
        ]
        card = Illustration(252, 276, lambda canvas, rect: faces.draw_land(canvas, land, rect))
        return Tooltip(layout.stronghold(land.colour), "", lines, card)

    def _player(self, seat: int, rect: FRect) -> Tooltip:
        view, standing = self._animator.view, self._animator.standings[seat]
        who = self._seats[seat]
        lines = [Line(f"Income: {view.income(seat)} fame a turn.")]
        if who.level and (rival := rival_of(who.level)):
            lines.insert(0, Line(f"Rank {saga.rank(who.level)}. {STYLES[rival.style]}."))
        elif who.level:
            lines.insert(0, Line(f"Computer, at level {who.level.title()}."))
        if view.is_puzzled_by(seat):
            lines.append(
                Line("These knights include what lies face down, so the score is a range.")
            )
        for worst, best in zip(standing.worst, standing.best, strict=True):
            lines.append(
                Line(words.score_title(worst), figure=words.span(worst.points, best.points))
            )
        total = "Final score" if view.mover is None else "If the game ended now"
        lines.append(strong(total, figure=words.score(standing)))
        is_shown = seat == self._animator.layout.home and not view.is_puzzled_by(seat)
        hand = faces.token_rows(view.hands[seat], 8)
        return Tooltip(rect, who.name, lines, None if is_shown else hand)
