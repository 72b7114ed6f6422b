"""The player's side of a battle: the buttons of each decision, and what they do."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.words import listed
from game.match.battles.choices import Revision, without
from game.match.battles.jobs import Job
from game.match.battles.rescue import Rescue, rescue
from game.profile.settings import Speed
from game.scenes.menu.dialog import Confirm
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.choosing.briefing import Briefing, briefing, prepaint
from game.scenes.spellsaga.battle.choosing.forecast import ForecastPlaque
from game.scenes.spellsaga.battle.choosing.offers import Offering
from game.scenes.spellsaga.battle.choosing.tray import Tray
from game.scenes.spellsaga.battle.outlook import Outlook
from game.scenes.spellsaga.board.popup import Entry, Pick, Popup
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.hand.layout import grouped
from game.scenes.teaching.tutor import OFF_SCRIPT
from game.spellsaga.cards.faces import Place
from game.spellsaga.rules.actions import FIGHT, Action
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text import refusals
from game.ui.widgets.controls import Button, Widget

_SLICE, _URGENT_SLICE = 0.002, 0.008  # seconds of a frame
_STEPS_AT_A_CLICK = 24  # enough for a plain fight, however slow the machine


def _warning(way_out: Rescue) -> str:
    threat = (
        f"This fight {'would' if way_out.is_doomed else 'could'} leave you with no armor, "
        "and unless you heal this turn your story ends."
    )
    if not way_out.steps:
        return f"{threat} You still have many things to try, and some mix of them may save you."
    lead = "With a lucky cut, this could prevent it" if way_out.needs_luck else "This prevents it"
    return f"{threat} {lead}: {', then '.join(way_out.steps)}."


class _Upcoming(NamedTuple):
    revision: int  # of the match
    briefing: Job[Briefing]
    painting: Job[None]


class Orders:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.tray = Tray(self._choose, self._swap_page)
        self.outlook: Outlook | None = None
        self.plaque: ForecastPlaque | None = None
        self._stocked: View | None = None  # what the buttons are for
        self._page: list[Widget] = []
        self._buttons: list[Widget] = []
        self._next: _Upcoming | None = None
        self.is_behind = False  # the last decision's buttons still show
        self._rescue: Job[Rescue | None] | None = None
        self.is_fight_due = False  # Fight was clicked, and waits for the search

    @property
    def is_searching(self) -> bool:
        return self._board.is_live and self._rescue is not None and not self._rescue.is_done

    def _upcoming(self) -> _Upcoming:
        match, client = self._board.session.match, self._board.client
        if not self._next or self._next.revision != match.revision:
            job = Job(briefing(match, self.tray))
            painting = Job(prepaint(job, lambda: client.window.canvas))
            self._next = _Upcoming(match.revision, job, painting)
        return self._next

    def update(self) -> None:
        """Gives a slice of this frame to whatever the player will need next."""
        board = self._board
        is_on_top = board.client.stack.top is board
        self.is_fight_due &= is_on_top and board.is_live and not board.controller.popup
        self.is_behind &= board.is_live
        if self.is_fight_due:
            self._fight()
        elif board.controller.popup and board.controller.popup.is_opening:
            return
        elif self.is_behind and self._upcoming().painting.is_done:
            self.catch_up()
        elif board.is_live and not self.is_behind:
            if self._rescue:
                self._rescue.advance(_SLICE)
        elif is_on_top and not (board.session.replay or board.presenter.is_skirmish):
            before, upcoming = self._next, self._upcoming()
            if upcoming is before:  # else this frame has had the action itself to pay for
                upcoming.painting.advance(_SLICE)

    def catch_up(self) -> None:
        """Shows the decision at hand now, if the last one is still standing in for it."""
        if self.is_behind and self._board.is_live:
            self._board.refresh()

    def _may_lag(self) -> bool:
        """A step that takes no time to act leaves none to prepare in. A few frames do not show."""
        board, old = self._board, self._stocked
        if self.is_behind or not old or board.client.settings.speed is Speed.INSTANT:
            return False
        then, now = old.state, board.view.state
        is_alike = (then.turn, old.foes, then.heroes) == (now.turn, board.view.foes, now.heroes)
        is_plain = self.tray.is_up and not board.session.lesson
        return is_alike and is_plain and not self._upcoming().painting.is_done

    def buttons(self) -> list[Widget]:
        """Those of a new decision; or the last one's, while the new are being prepared."""
        self.is_behind = self._may_lag()
        if not self.is_behind:
            self._buttons = self._take_stock()
        return self._buttons

    def _take_stock(self) -> list[Widget]:
        board, controller = self._board, self._board.controller
        view, is_open = board.view, FIGHT in controller.legal
        self.outlook, self.plaque, filling = self._upcoming().briefing.result()
        self._rescue = Job(rescue(view)) if is_open and not board.session.lesson else None
        self._stocked, self.is_fight_due = view, False
        found: list[Widget] = []
        if is_open:
            found.append(
                Button(
                    str(FIGHT),
                    layout.FIGHT,
                    self._fight,
                    caption=lambda: "One moment…" if self.is_fight_due else "Fight",
                    primary=True,
                    visible=lambda: not controller.popup,
                )
            )
        self._page = []
        self.tray.show(filling is not None)
        if filling:
            self.tray.fill(filling)
            self._page = self.tray.widgets()
        caption = f"Hand {len(view.state.hand)}"
        return [
            *found,
            *self._page,
            Button("Hand", layout.HAND, self._open_hand, caption=lambda: caption),
        ]

    def _swap_page(self) -> None:
        widgets, old, self._page = self._board.controls.widgets, self._page, self.tray.widgets()
        for each in (widgets, self._buttons):
            first = each.index(old[0])
            each[first : first + len(old)] = self._page

    def _choose(self, offer: Offering) -> None:
        board = self._board
        if offer.move.is_open:
            board.propose(offer.move.action)
        elif not offer.chosen or offer.obstacle:
            board.refuse(offer.obstacle or offer.move.refusal or "")
        elif board.session.lesson:
            board.refuse(OFF_SCRIPT)
        else:
            way_back = Job(without(board.session.match, offer.chosen)).result()
            assert isinstance(way_back, Revision)
            board.session.revise(way_back.done, way_back.actions)
            board.restart()
            if way_back.dropped:
                board.client.say(f"Also taken back: {listed(way_back.dropped)}.", board.refusals_at)

    def _fight(self) -> None:
        board, search = self._board, self._rescue
        fight = partial(board.propose, FIGHT)
        if search:
            search.advance(_URGENT_SLICE, 1 if self.is_fight_due else _STEPS_AT_A_CLICK)
        self.is_fight_due = self.is_searching
        if self.is_fight_due:
            return
        if search and (way_out := search.result()):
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
        for card in offered + grouped(view):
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
