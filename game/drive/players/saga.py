"""Plays Saga as a person does: finds the pixels for an action, and clicks them."""

from collections import Counter

from game.drive.driver import Driver, expect
from game.saga.actions import Action, End, Hide, Hire, Pass, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.pieces import LAND_OF, Knight, Power
from game.scenes.menu.dialog import Confirm
from game.scenes.saga.handover import Handover
from game.scenes.saga.results import Results
from game.scenes.saga.table.layout import Layout, Place, Zone
from game.scenes.saga.table.scene import TableScene
from game.ui.theme import Point


class SagaPlayer:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.table = driver.scene(TableScene)
        self.match = self.table.session.match

    @property
    def layout(self) -> Layout:
        return self.table.animator.layout

    @property
    def has_turn(self) -> bool:
        return self.driver.shows(TableScene) and self.table.controller.options not in ([], [End()])

    def await_turn(self) -> bool:
        """Waits until a human has something to decide. Returns `False` at the results instead."""
        driver = self.driver
        while True:
            driver.until(
                lambda: self.has_turn or driver.shows(Results) or driver.shows(Handover),
                "the player's turn",
            )
            if not driver.shows(Handover):
                return self.has_turn
            driver.until(driver.scene(Handover).controls["Show my knights"].enabled, "the button")
            driver.press("Show my knights")

    def perform(self, action: Action) -> None:
        """Makes the move, and agrees to any warning about it."""
        done = len(self.match.log)
        self.offer(action)
        if self.driver.shows(Confirm):
            self.driver.click(self.driver.scene(Confirm).controls.widgets[-1].rect.center)
        expect(self.match.log[done : done + 1] == [str(action)], f"a click should {action}")

    def offer(self, action: Action, *, by_dragging: bool = False) -> None:
        driver = self.driver
        match action:
            case Play() | Hide() | Reinforce():
                if isinstance(action, Hide) != self.table.controller.hiding:
                    driver.press("Play face down")
                if by_dragging:
                    driver.drag(self.in_hand(action.knight), self.destination(action))
                else:
                    driver.click(self.in_hand(action.knight))
                    driver.click(self.destination(action))
            case Hire(knight) | Take(knight):
                driver.click(self.spot(Place(Zone.IDLE), knight))
            case Withdraw(knight):
                driver.click(self.spot(Place(Zone.LAND, LAND_OF[Power.WITHDRAW].slot), knight))
            case Reveal(troop):
                driver.click(self.layout.camps[troop].rect.center)
            case End() | Pass():
                driver.press("Proceed")

    def in_hand(self, knight: Knight) -> Point:
        return self.spot(Place(Zone.HAND, self.layout.home), knight)

    def spot(self, place: Place, knight: Knight) -> Point:
        return next(each for each in self.layout.slots if each[:2] == (place, knight)).grip

    def destination(self, action: Play | Hide | Reinforce) -> Point:
        return self.layout.site(action)[0].center

    def check_drawn_knights(self) -> None:
        """Once all is still, the sprites must be exactly the knights of the engine's view."""
        animator, view = self.table.animator, self.table.presenter.view
        self.driver.until(lambda: not animator.playing and not animator.sprites.busy, "stillness")
        true = Layout(view, self.layout.home, self.layout.text_size, self.layout.floor).slots
        drawn = [
            (each.slot.knight, each.slot.pose if each.held else each.pose)
            for each in animator.sprites.all
        ]
        expect(
            Counter(drawn) == Counter((slot.knight, slot.pose) for slot in true),
            "the table should show what the engine holds",
        )
