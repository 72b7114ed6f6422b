"""The player's side of a battle: the buttons of each decision, and what they do."""

from functools import partial

from pygame import FRect

from game.core.words import listed
from game.match.battles.choices import Revision
from game.match.battles.rescue import Rescue, rescue
from game.scenes.menu.dialog import Confirm
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.choosing.forecast import ForecastPlaque
from game.scenes.spellsaga.battle.choosing.offers import Offering
from game.scenes.spellsaga.battle.choosing.tray import Tray
from game.scenes.spellsaga.battle.outlook import Outlook
from game.scenes.spellsaga.battle.stage import disposals
from game.scenes.spellsaga.board.popup import Entry, Pick, Popup
from game.scenes.spellsaga.board.scene import Board
from game.scenes.teaching.tutor import OFF_SCRIPT
from game.spellsaga.cards.faces import Place
from game.spellsaga.rules.actions import FIGHT, Action
from game.spellsaga.rules.agenda import Question
from game.spellsaga.text import refusals
from game.ui.widgets.controls import Button, Widget


def _warning(way_out: Rescue) -> str:
    threat = (
        f"This fight {'would' if way_out.is_doomed else 'could'} leave you with no armor, "
        "and unless you heal this turn your story ends."
    )
    if not way_out.steps:
        return f"{threat} You still have many things to try, and some mix of them may save you."
    lead = "With a lucky cut, this could prevent it" if way_out.needs_luck else "This prevents it"
    return f"{threat} {lead}: {', then '.join(way_out.steps)}."


class Orders:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.tray = Tray(self._choose, self._swap_page)
        self.outlook: Outlook | None = None
        self.plaque: ForecastPlaque | None = None
        self._page: list[Widget] = []

    def buttons(self) -> list[Widget]:
        """Takes stock of a new decision."""
        board, controller = self._board, self._board.controller
        view, choice = board.view, board.view.state.choice
        is_open = FIGHT in controller.legal
        is_weighed = is_open or (choice and choice.question is Question.FELL)
        self.outlook = Outlook(view) if is_weighed else None
        self.plaque = ForecastPlaque(self.outlook) if self.outlook else None
        found: list[Widget] = []
        if is_open:
            found.append(
                Button(
                    str(FIGHT),
                    layout.FIGHT,
                    self._fight,
                    caption=lambda: "Fight",
                    primary=True,
                    visible=lambda: not controller.popup,
                )
            )
        self._page = []
        self.tray.show(bool(view.foes) and not disposals(view))
        if self.tray.is_up:
            self.tray.fill(board.session.match)
            self._page = self.tray.widgets()
        caption = f"Hand {len(view.state.hand)}"
        return [
            *found,
            *self._page,
            Button("Hand", layout.HAND, self._open_hand, caption=lambda: caption),
        ]

    def _swap_page(self) -> None:
        widgets, old, self._page = self._board.controls.widgets, self._page, self.tray.widgets()
        first = widgets.index(old[0])
        widgets[first : first + len(old)] = self._page

    def _choose(self, offer: Offering) -> None:
        board, way_back = self._board, offer.way_back
        if offer.move.is_open:
            board.propose(offer.move.action)
        elif not isinstance(way_back, Revision):
            board.refuse(way_back or offer.move.refusal or "")
        elif board.session.lesson:
            board.refuse(OFF_SCRIPT)
        else:
            board.session.revise(way_back.done, way_back.actions)
            board.restart()
            if way_back.dropped:
                board.client.say(f"Also taken back: {listed(way_back.dropped)}.", board.refusals_at)

    def _fight(self) -> None:
        board = self._board
        fight = partial(board.propose, FIGHT)
        if not board.session.lesson and (way_out := rescue(board.view)):
            question = _warning(way_out)
            board.client.stack.push(
                Confirm(board.client, "A lethal fight", question, "Fight anyway", fight)
            )
        else:
            fight()

    def _play(self, card: str) -> None:
        board = self._board
        if isinstance(board.view.deck[card], Place) and len(board.controller.plays(card)) > 1:
            board.presenter.laying = card
            board.make_way()
        else:
            board.controller.choose(card)

    def _open_hand(self) -> None:
        view, controller = self._board.view, self._board.controller
        controller.put_down()
        offered = [card for card in view.state.action if card not in view.foes]
        entries = []
        for card in offered + view.state.hand:
            plays = controller.plays(card)
            name = str(plays[0]) if len(plays) == 1 else card
            refusal = refusals.against_playing(view, card)
            entries.append(Entry(name, partial(self._play, card), card, refusal=refusal))
        what = f"The Action pile ({len(offered)}), then your hand" if offered else "Your hand"
        title = f"{what}. You have {len(view.state.source)} Source to buy with."
        controller.popup = Popup(view, title if entries else "Your hand is empty.", entries)

    def way_to(self, action: Action) -> FRect | None:
        """What to click first, for an action whose own button is out of sight."""
        board, popup = self._board, self._board.controller.popup
        if popup:
            picks = (each for each in popup.controls.widgets if isinstance(each, Pick))
            return next((each.rect for each in picks if each.card == action.subject), None)
        if self.tray.holds(str(action)):
            return self._page[-1].rect
        return layout.HAND if board.controller.plays(action.subject) else None
