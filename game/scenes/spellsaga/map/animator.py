"""Turns each step into movement on the map."""

from collections.abc import Iterable

from game.core.rng import Rng
from game.scenes.spellsaga.board import deed
from game.scenes.spellsaga.board.presenter import SeenStep
from game.scenes.spellsaga.board.sounds import sound
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.map.country.survey import Survey
from game.scenes.spellsaga.map.flourishes import Flight, Showing
from game.scenes.spellsaga.map.layout import CENTRE, GAUGE, STACKS, Form, Layout, pile_at
from game.scenes.spellsaga.map.sprites import GLIDE_SECONDS, Sprites
from game.spellsaga.cards.faces import Enemy
from game.spellsaga.rules import events
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Circle, Zone
from game.spellsaga.text.phrases import signed
from game.spellsaga.text.plain import luck
from game.ui import theme
from game.ui.motion.effects import Effects, Flash, Proclamation, RisingText, Sparks
from game.ui.motion.tween import Script
from game.ui.sound.audio import Audio
from game.ui.theme import Point

_FLOATING = theme.NUMBER.shadowed()
_SUSPENSE = 0.55
_PASSING = 0.8
_GAINS = {Zone.SOURCE: faces.SOURCE, Zone.ARMOR: faces.STEEL}


class Animator:
    def __init__(
        self, view: View, audio: Audio, text_size: float, circles: Iterable[Circle] = ()
    ) -> None:
        """`circles` are those that the game has had so far."""
        self.text_size = text_size
        self._audio = audio
        self.survey = Survey(view.deck)
        self.survey.retrace(circles)
        self.sprites = Sprites(self._laid_out(view))
        self.effects = Effects()
        self._rng = Rng(0, "map")

    @property
    def layout(self) -> Layout:
        return self.sprites.layout

    @property
    def moving(self) -> bool:
        return self.sprites.moving or self.effects.busy

    def _laid_out(self, view: View) -> Layout:
        return Layout(view, self.text_size, self.survey)

    def jump(self, view: View) -> None:
        self.sprites = Sprites(self._laid_out(view))
        self.effects.drop()

    def update(self, seconds: float) -> None:
        self.sprites.update(seconds)
        self.effects.update(seconds)

    def script(self, step: SeenStep) -> Script:
        event, view = step.event, step.after
        if isinstance(event, events.WasCut):
            yield from self._cut(event, view)
            return
        sound(self._audio, event, view)
        if isinstance(event, events.Moved):
            yield self._move(event, view)
            return
        walkers = event.cards if isinstance(event, events.Walked) else ()
        self.sprites.follow(self._laid_out(view), {}, walkers)
        yield self._flourish(event, view)

    def _cut(self, event: events.WasCut, view: View) -> Script:
        cards = [view.deck[event.card]] if event.card else []
        words = luck(event)
        colour = theme.GOOD if event.won else theme.BAD
        self.effects.add(Showing(view.deck, cards, words, colour, _SUSPENSE + 1.2, _SUSPENSE))
        yield _SUSPENSE
        sound(self._audio, event, view)
        self.sprites.follow(self._laid_out(view), {})
        yield 1.1

    def _move(self, event: events.Moved, view: View) -> float:
        card, before = event.card, self.layout.view
        was = self.sprites.rect_of(card) if card else None
        start = was.center if was else pile_at(event.origin)
        self.sprites.follow(self._laid_out(view), {card or Form.BACK: start})
        now = self.sprites.rect_of(card) if card else None
        if not now and event.to is not Zone.DRAWN:
            is_shown = card and (was or event.origin is Zone.ARMOR)
            face = before.face(card) if card and is_shown else None
            self.effects.add(Flight(view.deck, face, start, pile_at(event.to), event.to))
        if event.to in _GAINS:
            self._float("+1", _GAINS[event.to], STACKS[event.to].move(0, 44).midbottom)
        if card and event.to in (Zone.PLACE, Zone.HERO, Zone.ITEM, Zone.SONG):
            goal = next(spot.rect for spot in self.layout.spots if spot.card == card)
            self.effects.add(
                Sparks(goal.center, faces.HUES[view.face(card).kind], self._rng, 14, 70)
            )
        if card and event.to is Zone.ROAMING and event.origin is not Zone.ACTION:
            self.effects.add(Proclamation(view.face(card).name, CENTRE, 1.5))
            return 1.2
        if card and event.to is Zone.ACTION:
            return 0.8 if isinstance(view.deck[card], Enemy) else GLIDE_SECONDS
        if event.origin is Zone.ASIDE and event.to is Zone.DECK:
            return 0.07
        return GLIDE_SECONDS if event.to in (Zone.STORY, Zone.PLACE) else 0.16

    def _flourish(self, event: events.Event, view: View) -> float:
        """Starts what the event looks like, and says how long to wait."""
        deck = view.deck
        match event:
            case events.Walked():
                seconds = self.sprites.seconds_of_walk(event.cards[0]) if event.cards else 0
                # The turn goes on while the heroes are still on the road.
                return seconds * (0.6 if set(event.cards) <= set(view.state.heroes) else 1)
            case events.Drifted():
                self._float("Drifts", theme.CREAM, self._at(event.place))
                return GLIDE_SECONDS + 0.25
            case events.Gauged():
                colour = theme.GOLD if event.by > 0 else theme.BAD
                self._float(signed(event.by), colour, (GAUGE.right + 20, GAUGE.bottom))
                return 0.15
            case events.Ignored():
                # The words go before the next card takes this one's place.
                style = _FLOATING.coloured(theme.CREAM)
                self.effects.add(RisingText("Passes by", style, self._at(event.card), _PASSING))
                return _PASSING
            case events.Peeked(cards=(_,)):
                self.effects.add(Flash(STACKS[Zone.DECK].inflate(70, 70), theme.CREAM))
            case events.Peeked():
                cards = [deck[card] for card in event.cards]
                self.effects.add(Showing(deck, cards, "Near the top of the deck", theme.CREAM, 1.8))
                return 1.6
            case events.Shuffled():
                x, y = pile_at(Zone.DECK)
                for side in (-44, 44):
                    self.effects.add(Flight(deck, None, (x + side, y), (x, y), Zone.DECK))
                return 0.35
            case events.Fired() | events.Enacted() | events.Mended():
                if rect := self.sprites.rect_of(event.card):
                    self.effects.add(Flash(rect.inflate(70, 70), "#ffe9b090"))
            case events.Transformed():
                self.effects.add(Sparks(self._at(event.card), theme.GOLD, self._rng, 30, 110))
                self.effects.add(
                    Showing(deck, [view.face(event.card)], "Yours now", theme.GOLD, 1.5)
                )
                return 1.3
            case events.Harmed():
                self._float(f"−{event.amount}", theme.BAD, self.layout.panel(event.hero).center)
                self.effects.add(Flash(self.layout.panel(event.hero).inflate(60, 60), "#ff3020"))
                return 0.4
            case events.DeedAdvanced():
                self.effects.add(Flash(deed.PLATE.inflate(0, 90), "#f0c96aa0"))
                if event.done:
                    self.effects.add(Proclamation("The deed is done", CENTRE, 1.6))
                    return 1.3
        return 0

    def _at(self, card: str) -> Point:
        rect = self.sprites.rect_of(card)
        return rect.center if rect else CENTRE

    def _float(self, words: str, colour: str, at: Point) -> None:
        self.effects.add(RisingText(words, _FLOATING.coloured(colour), at))
