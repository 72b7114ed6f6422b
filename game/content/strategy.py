"""Reads Saga's lessons in strategy: positions for two, each with a turn to find."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.saga import components
from game.content.tables import read
from game.content.teaching import Script, Step
from game.saga.deal import Hand, Setup, deal
from game.saga.pieces import Colour, House, Knights, pile
from game.saga.state import State, Troop

TOPICS = ("tempo", "hiring", "ending")


class Force(Struct, frozen=True, forbid_unknown_fields=True):
    """A defence or an attack troop. Its first knight names its land."""

    owner: Literal[0, 1]
    knights: Annotated[Knights, Meta(min_length=1)]


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    """The player has seat 0, is to move and has been paid. Other lands are as in a first game."""

    round: int
    sets: tuple[House, House]
    fame: tuple[int, int]
    hands: tuple[Hand, Hand]
    idle: Knights
    defences: tuple[Force, ...]
    troops: tuple[Force, ...]  # t1, t2, ...


class Variation(Step, frozen=True, kw_only=True):
    """What is shown, and then said, after any of some `turns` that are not the lesson's own."""

    turns: tuple[str, ...] = ()  # each is joined by commas
    line: tuple[str, ...] = ()  # the actions that follow, of both seats
    wins: bool = False  # it is as good as the lesson's own, and leads to the last step


class Exercise(Script, frozen=True, kw_only=True):
    """Its first step with actions is the question, and those actions are the answer."""

    position: Position
    clue: Step
    otherwise: Variation  # for every turn that no variation names
    variation: tuple[Variation, ...] = ()

    @property
    def question(self) -> Step:
        return next(step for step in self.step if step.do)


class StrategyLesson(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    pitch: str
    exercise: Annotated[tuple[Exercise, ...], Meta(min_length=1)]


@cache
def lesson(topic: str) -> StrategyLesson:
    return read(f"lessons/saga-{topic}.toml", StrategyLesson)


def state_of(position: Position) -> State:
    box = components()
    state = deal(Setup(sets=position.sets, hands=position.hands, defenders=box.first_game), box)
    held: dict[Colour, Force] = {each.knights[0].colour: each for each in position.defences}
    lands = (
        replace(land, owner=force.owner, knights=force.knights)
        if (force := held.get(land.colour))
        else land
        for land in state.lands
    )
    troops = (
        Troop(number, force.owner, force.knights[0].colour, force.knights)
        for number, force in enumerate(position.troops, 1)
    )
    return replace(
        state,
        round=position.round,
        fame=position.fame,
        idle=pile(position.idle),
        lands=tuple(lands),
        troops=tuple(troops),
        next_troop=len(position.troops) + 1,
    )
