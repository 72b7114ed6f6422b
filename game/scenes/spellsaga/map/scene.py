"""The map as a scene: it wires the parts together, and hands battles and endings on."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.match import spellsaga
from game.match.lesson import Lesson
from game.match.spellsaga import SpellMatch
from game.scenes.client import Client
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.board.controller import Piece
from game.scenes.spellsaga.board.presenter import Presenter, SeenStep, lays_a_place
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.campaign.scene import campaign_screen
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.hand.painter import draw_dragged
from game.scenes.spellsaga.map import decisions, layout, panels, tips, visit
from game.scenes.spellsaga.map.animator import Animator
from game.scenes.spellsaga.map.controller import CountryController
from game.scenes.spellsaga.map.country import signs
from game.scenes.spellsaga.map.country.guide import Guide
from game.scenes.spellsaga.map.country.painter import CountryPainter
from game.scenes.spellsaga.map.layout import Form
from game.scenes.spellsaga.map.painter import Painter
from game.scenes.spellsaga.pages.ending import Ending
from game.scenes.spellsaga.pages.journal import StoryPage
from game.scenes.teaching.note import Answer
from game.spellsaga.cards.faces import Place
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from game.spellsaga.text.advice import sharing
from game.spellsaga.text.clauses import sentence
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.cursor import Spot
from game.ui.input.inputs import Hover, Input, Press, Release, Typed
from game.ui.motion.tween import Script
from game.ui.scene import Pace
from game.ui.sound.sounds import Tune
from game.ui.theme import Point, Style
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.tooltip import Tooltip

_LOOK_AT_THE_MAP = 0.7  # seconds, before a battle goes on


def open_map(client: Client, match: SpellMatch, lesson: Lesson | None = None) -> None:
    session = client.session(match, layout.notices(client.text_size), lesson)
    afterwards = Answer("Play on", partial(open_map, client, match))
    scene = MapScene(client, Presenter(client, session, afterwards))
    is_new = bool(session.humans) and not match.log and scene.view.state.turn == 1
    pages = [StoryPage(client, scene.view)] if is_new else []
    client.stack.home(scene, *pages)


class MapScene(Board):
    ribbon_at = layout.CENTRE
    gauge_at = layout.GAUGE
    tune = Tune.MAP
    topic = "spell-turn"

    def __init__(self, client: Client, presenter: Presenter) -> None:
        self.bar_at = layout.replay_bar(client.text_size)
        self.refusals_at = layout.notices(client.text_size)
        super().__init__(client, presenter)
        self.country = CountryPainter(presenter.view)
        self.animator = Animator(presenter.view, client.audio, client.text_size, presenter.circles)
        self._walking = CountryController(self)
        self._battle: BattleScene | None = None  # it waits while a place is laid

    @property
    def _guide(self) -> Guide:
        return self.country.guide(self.animator.sprites)

    def pieces(self) -> Sequence[Piece]:
        spots = self.animator.layout.spots
        return [Piece(spot.card, spot.rect) for spot in spots if spot.form is not Form.BACK]

    def leads(self) -> list[FRect]:
        walks = self.walks if self.view.state.phase is Phase.MOVE else ()
        return [
            site.rect for place, site in self.animator.layout.ring.sites.items() if place in walks
        ]

    def parts(self) -> dict[str, FRect]:
        plan = self.animator.layout
        stacks = {zone.value: rect for zone, rect in layout.PILE_CELLS.items()}
        here = visit.plate(plan.view, self.controller, plan.visit)
        plates = {"steps": layout.TRACK, "action": plan.action or layout.SIGHT, "here": here}
        return super().parts() | stacks | plates

    def area(self, name: str) -> FRect | None:
        """A hero's is their figure. Their panels together are the "heroes"."""
        if name == "heroes":
            first, *others = map(self.animator.layout.panel, self.view.state.heroes)
            return first.unionall(others)
        spots = self.animator.layout.spots
        figures = (spot.rect for spot in spots if (spot.card, spot.form) == (name, Form.FIGURE))
        return next(figures, None) or super().area(name)

    def spoken_of(self) -> list[FRect]:
        """A lesson's move is chosen by the signs."""
        move = self.session.advised
        is_moving = move is not None and move.verb is Verb.MOVE
        posted = self._guide.signs(self.walks)
        return super().spoken_of() + [sign.rect for sign in posted.values() if is_moving]

    def extent(self, rect: FRect) -> FRect:
        plan = self.animator.layout
        named = plan.ring.sites.items() if plan.ring.shows_names else ()
        place = next((place for place, site in named if site.rect == rect), None)
        if place is None:
            return rect
        sign = self._guide.signs(self.walks).get(place)
        whole = rect.union(signs.name_plate(plan.view, plan.ring, place))
        return whole.union(sign.rect) if sign else whole

    def readings(self) -> list[Spot]:
        return [
            spot._replace(is_inert=not layout.PILES.collidepoint(spot.rect.center))
            for spot in super().readings()
            if spot.rect != self.animator.layout.action
        ]

    def landing(self, card: str, target: str) -> FRect | None:
        plan, place = self.animator.layout, self.view.deck[card]
        if not isinstance(place, Place):
            return plan.panel(target)
        return (
            plan.ring.sites[target].rect if place.annex else around(plan.country.gaps[target], 40)
        )

    @property
    def walks(self) -> frozenset[str]:
        return self._walking.walks

    def click(self, card: str) -> bool:
        return self._walking.click(card)

    def buttons(self) -> list[Widget]:
        view = self.view
        if view.state.result:
            return [Button("The end", layout.BUTTONS, self._show_ending, primary=True)]
        if self.presenter.is_battle_on:
            back = Button("Back to battle", layout.BUTTONS, self._stop_laying)
            return [] if view.state.choice else [back]
        return decisions.way_on(view, self.propose, self.has_had_a_look) + visit.offers(
            view, self.controller, self.animator.layout.visit
        )

    def prompt(self) -> tuple[str, Style]:
        words, style = super().prompt()
        aimed = self.controls.hovered
        if isinstance(aimed, decisions.Share) and not self.session.hint:
            return sentence(sharing(self.view, aimed.shares[0])), style
        return words, style

    def explain(self, at: Point) -> Tooltip | None:
        return tips.explain(self.animator.layout, at)

    def make_way(self) -> bool:
        presenter = self.presenter
        is_over = presenter.view.state.result and not presenter.pending
        if not presenter.is_battle_on:
            self._battle, presenter.laying = None, None
        self.tune = Tune.BATTLE if self._battle else Tune.MAP
        if is_over and not presenter.told_ending:
            self._show_ending()
        elif presenter.in_battle and not is_over:
            if self._battle and not presenter.pending:
                self._battle.jump()
            self._battle = self._battle or BattleScene(self.client, presenter)
            self.client.stack.push(self._battle)
        return self.client.stack.top is not self

    def _follow(self, view: View | None) -> None:
        super()._follow(view)
        card = self.presenter.laying
        if card and len(self.controller.plays(card)) > 1:
            self.controller.choose(card)

    def _stop_laying(self) -> None:
        self.presenter.laying = None
        self._follow(None)

    def update(self, seconds: float) -> None:
        card, is_free = self.presenter.laying, self.is_live and not self.view.state.choice
        if card and is_free and self.controller.picked != card:
            self._stop_laying()
        super().update(seconds)

    def _show_ending(self) -> None:
        client, presenter = self.client, self.presenter

        def retry(seed: int) -> None:
            open_map(client, spellsaga.start(presenter.deck, seed))

        def go_on() -> None:
            client.stack.home(campaign_screen(client, partial(open_map, client)))

        presenter.told_ending = True
        match, play = self.session.match, partial(open_map, client)
        client.stack.push(Ending(client, match, retry, go_on, partial(play, match), play))

    def resume(self) -> None:
        super().resume()
        self.refusals_at = layout.notices(self.client.text_size)
        plan, self.animator.text_size = self.animator.layout, self.client.text_size
        # A battle may have been fought meanwhile, or the settings changed.
        if plan.view is not self.view or plan.text_size != self.client.text_size:
            self.jump()

    def script(self, step: SeenStep) -> Script:
        last = self.presenter.pending[-1].after if self.presenter.pending else step.after
        coming = last.state.at.keys() - self.view.state.at.keys()
        gallery.expect_figures(last.deck, map(last.face, coming))
        self.presenter.view = step.after
        yield from self.animator.script(step)
        if lays_a_place(step) and step.after.state.phase is Phase.BATTLE:
            self.presenter.laying = None
            yield _LOOK_AT_THE_MAP

    def jump(self) -> None:
        self.animator.survey.retrace(self.presenter.circles)
        self.animator.jump(self.view)

    def animate(self, seconds: float) -> None:
        self.animator.update(seconds)
        self.country.clock += seconds

    @property
    def motion(self) -> Pace:
        is_leaving = self.presenter.laying and not (
            self.controller.picked or self.view.state.choice
        )
        return Pace.BUSY if self.animator.moving or is_leaving else self.client.stack.scenery_pace

    def handle(self, given: Input) -> None:
        is_free = self.is_live and not (self.controller.popup or self.controller.picked)
        if is_free and isinstance(given, Press) and layout.PILES.collidepoint(given.at):
            self.show_tracker()
        elif is_free and isinstance(given, Typed):
            if (share := Action(Verb.SOURCE, given.text)) in self.controller.legal:
                self.propose(share)
        elif is_free and isinstance(given, Hover | Press | Release):
            super().handle(self._walking.past_signs(given, self._guide))
        else:
            super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        with canvas.keeping():  # a battle would push all its pictures out of the cache
            super().draw(canvas)

    def paint(self, canvas: Canvas) -> None:
        sprites, plan = self.animator.sprites, self.animator.layout
        if self.is_still:  # repainting the land takes a few frames
            self.country.chapter = len(self.view.state.story)
        painter = Painter(canvas, sprites, self.controller)
        self.country.draw(canvas, sprites, painter.cues(self.walks, self.presenter.camped))
        panels.draw(canvas, plan)
        visit.draw(canvas, plan.view, self.controller, plan.visit)
        words, style = self.prompt()
        if words:
            line = layout.prompt_line(plan.text_size).move(0, -42 if self.session.replay else 0)
            width = min(line.w, text.width(words, style) + 24)
            canvas.box(around(line.center, round(width), line.h), "#0d0a14c0", radius=12)
            canvas.text(words, style, line.center, Align.CENTRE, room=line.w)
        painter.draw()

    def paint_over(self, canvas: Canvas) -> None:
        self.animator.effects.draw(canvas)
        if self.controller.dragging and self.controller.picked:
            draw_dragged(canvas, self.view, self.controller.picked, self.controller.pointer)
