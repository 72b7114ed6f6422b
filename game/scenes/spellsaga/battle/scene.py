"""Heroes and enemies face each other before the scenery of the place."""

from collections.abc import Sequence

from pygame import FRect

from game.profile.settings import Speed
from game.scenes.client import Client
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.animator import Animator
from game.scenes.spellsaga.battle.choosing.headings import Heading
from game.scenes.spellsaga.battle.choosing.orders import Orders
from game.scenes.spellsaga.battle.choosing.tiles import Tile
from game.scenes.spellsaga.battle.exchange import commentary
from game.scenes.spellsaga.battle.plates import Plates, draw_label
from game.scenes.spellsaga.battle.recap import recap
from game.scenes.spellsaga.battle.stage import Stage, disposals
from game.scenes.spellsaga.board.controller import Piece
from game.scenes.spellsaga.board.presenter import Presenter, SeenStep
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.cards import faces, gallery
from game.spellsaga.cards.effects import is_martial
from game.spellsaga.cards.faces import faces as stages
from game.spellsaga.rules import events
from game.spellsaga.rules.state import Phase
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Align, Canvas
from game.ui.input.inputs import Hover, Input
from game.ui.motion.tween import Script
from game.ui.scene import Pace
from game.ui.sound.sounds import Tune
from game.ui.theme import Point
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.tooltip import Line, Tooltip

_SOURCE = "Source buys cards and pays for moves. What is left decides who strikes first."
_SKIRMISH = "A skirmish: you win it unhurt."
_SKIRMISH_HASTE = 1.6
_ARMOR = "Each damage takes one armor card. If you end a turn with none, your story is over."


class BattleScene(Board):
    tune: Tune | None = Tune.BATTLE
    topic = "spell-battle"
    ribbon_at = layout.RIBBON
    gauge_at = layout.GAUGE
    bar_at = layout.REPLAY
    refusals_at = theme.STAGE.centerx, 150

    def __init__(self, client: Client, presenter: Presenter) -> None:
        super().__init__(client, presenter)
        self.stage, self.orders = Stage(self.view, client.audio), Orders(self)
        self._start_afresh()
        foes = (stage for card in self.view.foes for stage in stages(self.view.deck[card]))
        gallery.expect_figures(self.view.deck, foes)
        gallery.expect_held(self.view.deck, map(self.view.face, self.view.state.hand))
        self._recap: list[str] = []
        if presenter.is_falling:
            self.tune = None
            self.stage.sink(0 if client.settings.reduced_motion else layout.TILT, at_once=True)
        elif self.view.state.phase is not Phase.BATTLE:
            for hero in self.stage.side(1):
                hero.enter()

    def _start_afresh(self) -> None:
        self._plates = Plates(self.stage)
        self._animator = Animator(self.stage, self._plates)

    def jump(self) -> None:
        self.stage.reset(self.view)
        self._start_afresh()
        is_deciding = self.view.foes and not disposals(self.view) and not self.presenter.pending
        is_watched = self.session.replay or self.presenter.is_skirmish
        self.orders.tray.show(bool(is_deciding and not is_watched), at_once=True)

    def handle(self, given: Input) -> None:
        if not isinstance(given, Hover):
            self.orders.catch_up()
        was_live = self.is_live
        super().handle(given)
        if self.is_live and not was_live:  # hurried scripts have set off all their effects at once
            self.jump()

    def make_way(self) -> bool:
        presenter = self.presenter
        if presenter.in_battle and (presenter.pending or not self.view.state.result):
            return False
        self.client.stack.pop()
        return True

    def script(self, step: SeenStep) -> Script:
        if isinstance(step.event, events.Clashed | events.BattleEnded):
            self.orders.tray.show(False)
        self.narration = commentary(step.event) or self.narration
        if isinstance(step.event, events.BattleBegan) and self.presenter.is_skirmish:
            self.narration = _SKIRMISH
        self._recap += filter(None, [recap(step.event, self.view)])
        return self._animator.script(step)

    def update(self, seconds: float) -> None:
        is_brief = self.presenter.is_skirmish and self.view.state.armor
        client, said = self.client, self.client.toast
        self.orders.update()
        super().update(seconds * (_SKIRMISH_HASTE if is_brief else 1))
        is_unseen = client.settings.speed is Speed.INSTANT and not self.session.replay
        is_free = client.toast is said and not self.session.lesson  # a refusal or note comes first
        if self._recap and is_unseen and is_free:
            client.say(" ".join(self._recap), self.refusals_at)
        self._recap = []

    @property
    def pace(self) -> Pace:
        if self.orders.is_fight_due or self.orders.is_behind:
            return Pace.BUSY
        return max(super().pace, Pace.AMBIENT if self.orders.is_searching else Pace.STILL)

    def animate(self, seconds: float) -> None:
        self.stage.is_calm = self.client.settings.reduced_motion
        if self.client.stack.top is self:  # else it stays as it is while it fades
            is_level = self.is_live or self.orders.tray.is_up or self.stage.is_calm
            self.stage.sink(0 if is_level else layout.TILT)
        self.stage.update(seconds)
        self.orders.tray.slide.update(seconds)

    @property
    def motion(self) -> Pace:
        is_busy = self.stage.busy or self.orders.tray.slide.busy
        return Pace.BUSY if is_busy else self.client.stack.scenery_pace

    def buttons(self) -> list[Widget]:
        return self.orders.buttons()

    def pieces(self) -> Sequence[Piece]:
        tray = self.orders.tray
        figures = [Piece(each.card, each.reach) for each in self.stage.standing]
        columns = [Piece(each.card, each.rect) for each in tray.dossiers if tray.is_up]
        return figures + self._plates.pieces() + columns

    def leads(self) -> list[FRect]:
        """A weapon, until one has been used."""
        tiles = [] if self.view.state.armed else self.orders.tray.tiles
        return [tile.rect for tile in tiles if tile.move.is_open and is_martial(tile.move.do)]

    def parts(self) -> dict[str, FRect]:
        parts = {"source": layout.SOURCE, "armor": self._plates.armor_row}
        if foes := [each.reach for each in self.stage.side(-1)]:
            figures = foes[0].unionall(foes)
            parts["foes"] = figures.union(FRect(figures.x, layout.BADGES, 1, 18))
        if plaque := self.orders.plaque:
            parts["forecast"] = plaque.rect.clip(
                theme.STAGE.move(0, layout.FIGHT.top - 8 - theme.STAGE.h)
            )
        return super().parts() | parts

    @property
    def spared(self) -> FRect | None:
        plaque = self.orders.plaque
        return plaque.rect if plaque and self.is_live and not self.controller.popup else None

    def area(self, name: str) -> FRect | None:
        tiles = self.orders.tray.tiles if self.orders.tray.is_up else []
        own = [each.rect for each in tiles if each.move.card == name]
        return own[0].unionall(own) if own else super().area(name)

    def landing(self, card: str, target: str) -> FRect | None:
        fighter = self.stage.fighters.get(target)
        return fighter.reach if fighter else None

    def click(self, card: str) -> bool:
        """An enemy's column answers for it, as its figure does."""
        answer = next((each for each in self.controller.marks if each.subject == card), None)
        if answer:
            self.propose(answer)
        return answer is not None

    def hinted(self) -> FRect | None:
        hint = self.session.advised
        if not (hint and self.is_live):
            return None
        shown = self.controller.popup or self
        is_named = any(each.name == str(hint) for each in shown.controls.widgets)
        is_direct = is_named or hint in self.controller.marks
        return (None if is_direct else self.orders.way_to(hint)) or super().hinted()

    def explain(self, at: Point) -> Tooltip | None:
        orders, armor = self.orders, self._plates.armor_row
        parts: list[Tile | Heading] = [*orders.tray.tiles, *orders.tray.headings]
        for part in parts if orders.tray.is_up else ():
            if part.rect.collidepoint(at):
                return part.tooltip()
        if layout.SOURCE.collidepoint(at):
            return Tooltip(layout.PURSE, "Source", [Line(_SOURCE)])
        if armor.collidepoint(at):
            return Tooltip(armor, "Armor", [Line(_ARMOR)], above=True)
        if orders.plaque and orders.plaque.rect.collidepoint(at) and at[1] < layout.FIGHT.top:
            return orders.plaque.tooltip()
        return None

    def paint(self, canvas: Canvas) -> None:
        controller, orders, is_live = self.controller, self.orders, self.is_live
        with canvas.lowered(self.stage.tilt.value):
            self.stage.draw(canvas, self._auras())
        clear_of_tray = min(self.stage.tilt.value, orders.tray.slide.value * layout.TRAY.h)
        with canvas.lowered(clear_of_tray, self.stage.framing.shift.value):
            self._plates.draw(canvas, orders.outlook if is_live else None)
        for rect in controller.marks.values():
            if all(rect != each.reach for each in self.stage.standing):
                canvas.halo(rect, theme.GOOD, 14)
        under = controller.piece_at(controller.pointer) if is_live else None
        orders.tray.draw(canvas, under.card if under else None, with_tiles=not is_live)
        if is_live and orders.plaque and not controller.popup:
            orders.plaque.draw(canvas)
        self._draw_purse(canvas)
        words, style = self.prompt()
        if words and not (controller.popup and controller.popup.must_answer):
            draw_label(canvas, words, style, layout.PROMPT)

    def paint_over(self, canvas: Canvas) -> None:
        with canvas.lowered(self.stage.tilt.value, self.stage.framing.shift.value):
            self.stage.above.draw(canvas)

    def _auras(self) -> dict[str, str]:
        marks, pointer = self.controller.marks.values(), self.controller.pointer
        return {
            each.card: "#ffffff" if each.reach.collidepoint(pointer) else theme.GOLD
            for each in self.stage.standing
            if each.reach in marks
        }

    def _draw_purse(self, canvas: Canvas) -> None:
        state, area = self.view.state, layout.SOURCE
        canvas.skin(PLAQUE, layout.PURSE)
        faces.draw_icon(canvas, "source", (area.x + 20, area.centery), 28, faces.SOURCE)
        canvas.text("Source", theme.NOTE, (area.x + 66, area.y + 15), Align.CENTRE)
        canvas.text(str(len(state.source)), theme.NUMBER, (area.x + 66, area.y + 37), Align.CENTRE)
        if not self.is_live:
            Button(f"Hand {len(state.hand)}", layout.HAND, lambda: None).draw(canvas, False, False)
