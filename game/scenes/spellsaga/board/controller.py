"""What clicking or dragging a card does, on the map and in battle alike."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple, Protocol

from pygame import FRect

from game.core.words import tallied
from game.match.formalities import is_idle, is_wasted
from game.scenes.spellsaga.board import paying, room
from game.scenes.spellsaga.board.popup import Entry, Popup
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.effects import (
    Draw,
    Drift,
    Effect,
    Gauge,
    Heal,
    Mend,
    Peek,
    Ready,
    unfolded,
)
from game.spellsaga.cards.faces import Card, Item, Use
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.agenda import Question
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from game.spellsaga.text import prompts, refusals
from game.spellsaga.text.plain import Plain
from game.ui.input.inputs import NOWHERE, Hover, Press, Release
from game.ui.theme import Point

_MAKING_ROOM = Question.DROP, Question.DISMISS
_DRAG = 10
_SHARES = (0.5, 0.3, 0.7, 0.15, 0.85, 0.04)


class Piece(NamedTuple):
    """A card on the screen. Where pieces overlap, the later is on top."""

    card: str
    rect: FRect


class Propose(Protocol):
    def __call__(self, *plan: Action) -> None: ...


class Screen(Protocol):
    def pieces(self) -> Sequence[Piece]: ...

    def landing(self, card: str, target: str) -> FRect | None:
        """Where to click to give the card to that hero, or lay it at that place."""

    def click(self, card: str) -> bool:
        """Offers the scene a click on a piece. Returns whether it took it."""

    def way_back(self) -> Callable[[], None] | None:
        """What takes back the step that is being asked about, if it has shown nothing."""


@lru_cache(maxsize=64)
def _wording(deck: Deck, face: Card, use: Use) -> str:
    return Plain(deck, face).use(use)


def _is_free(view: View, card: str, use: Use) -> bool:
    """Whether it does some good, and costs nothing but a flip that no battle will miss."""
    is_spare = len(view.face(card).use) == 1 or view.state.phase is Phase.CLOSE
    costs = use.pay or any(map(_takes, unfolded(use.do)))
    return is_spare and not (costs or use.is_martial or is_idle(view, use))


def _takes(effect: Effect) -> bool:
    if isinstance(effect, Gauge):
        return not isinstance(effect.amount, int) or effect.amount < 0
    return not isinstance(effect, Draw | Heal | Mend | Peek | Ready | Drift)


class Controller:
    def __init__(self, screen: Screen, act: Propose, refuse: Callable[[str], None]) -> None:
        self._screen, self._act, self._refuse = screen, act, refuse
        self.view: View | None = None  # `None` while the player may not act
        self.legal: list[Action] = []
        self.marks: dict[Action, FRect] = {}  # lit places that answer a question
        self.picked: str | None = None  # a card that waits to be told where it goes
        self.popup: Popup | None = None
        self.pointer = NOWHERE
        self.dragging = False
        self._pressed: tuple[str | None, Point] | None = None

    def follow(self, view: View | None) -> None:
        self.view, self.legal = view, legal_actions(view) if view else []
        self.marks, self.picked, self.popup = {}, None, None
        self.dragging, self._pressed = False, None
        if view and view.state.choice:
            self._pose_question(view)

    def put_down(self) -> bool:
        """Drops the picked card, or closes a menu. Returns whether there was one."""
        if self.picked or (self.popup and not self.popup.must_answer):
            self.follow(self.view)
            return True
        return False

    def let_go(self) -> None:
        self._pressed = None
        if self.dragging:
            self.follow(self.view)
        elif self.popup:
            self.popup.controls.let_go()

    def piece_at(self, at: Point) -> Piece | None:
        pieces = reversed(self._screen.pieces())
        return next((piece for piece in pieces if piece.rect.collidepoint(at)), None)

    def rect_of(self, card: str) -> FRect | None:
        return next((piece.rect for piece in self._screen.pieces() if piece.card == card), None)

    def exposed(self, rect: FRect, card: str) -> Point:
        """A point of the card that no other covers."""
        pieces = self._screen.pieces()[::-1]
        for at in ((rect.x + rect.w * x, rect.y + rect.h * y) for y in _SHARES for x in _SHARES):
            if next((each.card for each in pieces if each.rect.collidepoint(at)), None) == card:
                return at
        return rect.center

    @property
    def aimed(self) -> Action | None:
        marks = reversed(self.marks.items())
        return next((action for action, rect in marks if rect.collidepoint(self.pointer)), None)

    def plays(self, card: str) -> list[Action]:
        return [each for each in self.legal if each.verb is Verb.PLAY and each.subject == card]

    def handle(self, given: Hover | Press | Release) -> None:
        self.pointer = given.at
        if self.popup:
            if not self.popup.controls.handle(given) and isinstance(given, Press):
                self._click_away(self.popup)
        elif isinstance(given, Press):
            piece = self.piece_at(given.at)
            self._pressed = piece.card if piece else None, given.at
        elif isinstance(given, Hover):
            self._start_drag()
        elif self._pressed:
            self._release(*self._pressed)

    def _click_away(self, popup: Popup) -> None:
        if not popup.rect.collidepoint(self.pointer):
            self.put_down()

    def _start_drag(self) -> None:
        card, start = self._pressed or (None, self.pointer)
        if card and not self.dragging and dist(start, self.pointer) > _DRAG and self.plays(card):
            self.dragging, self.picked = True, card
            self.marks = self._landings(card, self.plays(card))

    def _release(self, card: str | None, start: Point) -> None:
        self._pressed, dragged, self.dragging = None, self.dragging, False
        piece = self.piece_at(self.pointer)
        if aimed := self.aimed:
            self._act(aimed)
        elif dragged and card:
            self.follow(self.view)
            if dist(start, self.pointer) > 6 * _DRAG or (piece and piece.card == card):
                self.choose(card)
        elif self.picked:
            again = self.picked
            self.put_down()
            if card and card != again and self.plays(card):
                self.choose(card)
        elif piece and piece.card == card and not self._screen.click(piece.card):
            self.choose(piece.card, piece.rect)

    def choose(self, card: str, anchor: FRect | None = None) -> None:
        """Plays a card of the hand or the Action pile, or opens the menu of a card in play."""
        view = self.view
        if view is None or view.state.result:
            return
        if view.state.choice:
            self._refuse(prompts.prompt(view))
        elif card in view.state.hand + view.state.action and card not in view.foes:
            self._play(view, card)
        elif use := self._lone_use(view, card):
            self._act(use)
        elif entries := self.uses(card) + self._passes(view, card) + self._placings(card):
            self.popup = Popup(view, view.face(card).name, entries, anchor)

    def _lone_use(self, view: View, card: str) -> Action | None:
        """An item with one thing to do needs no menu, unless the menu has a price to show."""
        actions = [each for each in self.legal if card in (each.subject, each.target)]
        if card not in view.state.items or [each.verb for each in actions] != [Verb.USE]:
            return None
        use = view.face(card).use[int(actions[0].target) - 1]
        return actions[0] if _is_free(view, card, use) else None

    def _play(self, view: View, card: str) -> None:
        plays = self.plays(card)
        if len(plays) == 1 and is_wasted(view, card):
            entries = [
                self.entry(plays[0], lead="Play it anyway"),
                Entry("Not now", partial(self.follow, view), lead="Not now"),
            ]
            title = f"{view.face(card).name} would do nothing now."
            self.popup = Popup(view, title, entries, self.rect_of(card))
        elif len(plays) == 1:
            self._act(plays[0])
        elif not plays:
            self._refuse(refusals.against_playing(view, card) or "")
        elif marks := self._landings(card, plays):
            self.picked, self.marks, self.popup = card, marks, None
        else:
            name, is_item = view.face(card).name, isinstance(view.face(card), Item)
            title = f"Who takes {name}?" if is_item else f"Lay {name} beside which place?"
            self.popup = Popup(view, title, [self.entry(each, each.target) for each in plays])

    def _landings(self, card: str, actions: list[Action]) -> dict[Action, FRect]:
        """Empty unless the screen has a place for every one."""
        spots = {each: each.target if each.verb is Verb.PLAY else each.subject for each in actions}
        found = {
            a: rect for a, at in spots.items() if at and (rect := self._screen.landing(card, at))
        }
        return found if len(found) == len(actions) else {}

    def entry(
        self,
        action: Action,
        card: str | None = None,
        lead: str = "",
        words: str = "",
        refusal: str | None = None,
    ) -> Entry:
        act = partial(self._refuse, refusal) if refusal else partial(self._act, action)
        about = action.subject if action.verb is Verb.USE else None
        return Entry(str(action), act, card, lead, words, refusal, about)

    def uses(self, card: str, view: View | None = None) -> list[Entry]:
        """Each way to use a card in play, open or not."""
        view = view or self.view
        if view is None or card not in view.state.arrived:
            return []
        face = view.face(card)
        return [
            self.entry(
                Action(Verb.USE, card, str(index + 1)),
                lead=f"{use.name}:",
                words=_wording(view.deck, face, use) + room.caveats(view, use),
                refusal=refusals.against_using(view, card, index),
            )
            for index, use in enumerate(face.use)
        ]

    def _passes(self, view: View, card: str) -> list[Entry]:
        entries = []
        for action in self.legal:
            if action.verb is Verb.PASS and action.subject == card:
                entries.append(self.entry(action, None, "Pass to", view.face(action.target).name))
            elif action.verb is Verb.SWAP and card in (action.subject, action.target):
                other = action.target if card == action.subject else action.subject
                entries.append(self.entry(action, None, "Swap for", view.face(other).name))
        return entries

    def _placings(self, card: str) -> list[Entry]:
        return [
            self.entry(action, lead=lead)
            for verb, lead in ((Verb.BANK, "To Source"), (Verb.KEEP, "To hand"))
            if (action := Action(verb, card)) in self.legal
        ]

    def _pose_question(self, view: View) -> None:
        choice = view.state.choice
        assert choice
        is_cards = choice.question is not Question.OPTION
        # A carried item is only a small icon, too little to choose by.
        is_items = any(each.subject in view.state.items for each in self.legal)
        if choice.question in (Question.SPOT, Question.BEARER):
            self.marks = self._landings(choice.card or "", self.legal)
        elif is_cards and not (is_items or paying.is_stack_asked_for(view)):
            self.marks = {a: rect for a in self.legal if (rect := self.rect_of(a.subject))}
        if len(self.marks) < len(self.legal):
            entries = []
            for action in self.legal:
                lead, colon, words = prompts.label(view, action.subject).partition(":")
                card = action.subject if is_cards and action.subject in view.deck.by_id else None
                entries.append(self.entry(action, card, lead + colon, words))
            if plan := paying.weakest(view):
                names = tallied([view.face(each.subject).name for each in plan])
                pay = partial(self._act, *plan)
                entries.append(Entry("Weakest", pay, lead="Give the weakest:", words=names))
            if choice.question in _MAKING_ROOM and (back := self._screen.way_back()):
                entries.append(Entry("Never mind", back, lead="Never mind:", words="pay nothing"))
            self.marks, self.popup = (
                {},
                Popup(view, prompts.prompt(view), entries, must_answer=True),
            )
