"""Translates between the readable engine and the compiled search's plain numbers."""

from ai.saga import plain
from ai.saga.plain import NOBODY, Layout, PlainMove, Verb
from game.opponents.saga.loops import LOOPS_UNTIL
from game.saga.actions import Action, End, Hide, Hire, Pass, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.pieces import COLOURS, Knight, Knights, Power
from game.saga.state import Phase, State

_KNIGHTS = tuple(Knight)
_NUMBERS = {knight: number for number, knight in enumerate(_KNIGHTS)}
_POWER_BITS = {power: 1 << bit for bit, power in enumerate(Power)}
_PHASES = tuple(Phase)


def _numbers(knights: Knights) -> tuple[int, ...]:
    return tuple(sorted([_NUMBERS[knight] for knight in knights]))


def layout(state: State, loops_until: int = LOOPS_UNTIL) -> Layout:
    return Layout(
        troop_limit=state.troop_limit,
        max_rounds=state.max_rounds,
        loops_until=loops_until,
        powers=sum({_POWER_BITS[power] for land in state.lands for power in land.powers}),
        round=state.round,
        phase=_PHASES.index(state.phase),
        turn=state.turn,
        played=state.played,
        hired=state.hired,
        withdrew=state.withdrew,
        fame=state.fame,
        hands=tuple(map(_numbers, state.hands)),
        idle=_numbers(state.idle),
        lands=tuple(
            plain.Land(
                NOBODY if land.owner is None else land.owner,
                _numbers(land.knights),
                land.income,
                land.ready,
            )
            for land in state.lands
        ),
        troops=tuple(
            plain.PlainTroop(
                troop.owner,
                _numbers(troop.knights),
                troop.land.slot,
                _NUMBERS[troop.face_down] if troop.face_down else NOBODY,
            )
            for troop in state.troops
        ),
    )


def action(state: State, move: PlainMove) -> Action:
    knight = _KNIGHTS[move.knight]
    match Verb(move.verb):
        case Verb.START:
            return Play(knight, None)
        case Verb.JOIN:
            return Play(knight, state.troops[move.target].id)
        case Verb.HIDE:
            return Hide(knight, state.troops[move.target].id)
        case Verb.REINFORCE:
            return Reinforce(knight, COLOURS[move.target])
        case Verb.REVEAL:
            return Reveal(state.troops[move.target].id)
        case Verb.HIRE:
            return Hire(knight)
        case Verb.WITHDRAW:
            return Withdraw(knight)
        case Verb.TAKE:
            return Take(knight)
        case Verb.PASS:
            return Pass()
        case Verb.END:
            return End()
