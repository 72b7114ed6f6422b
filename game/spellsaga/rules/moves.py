"""An enemy's announced moves: which one it makes, which comes next, and what answers it."""

from msgspec.structs import replace

from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Enemy
from game.spellsaga.cards.moves import Answer, Goal, Guard, Move, Pay, Race, Sing
from game.spellsaga.rules.events import Answered
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import MAX_BATTLES, Edict, Stance, State
from game.spellsaga.rules.tableau import Tableau


def stance_of(state: State, card: str) -> Stance | None:
    return next((stance for stance in state.stances if stance.card == card), None)


def present(table: Tableau, card: str) -> Move | None:
    """Only an enemy in battle has one."""
    stance = stance_of(table.state, card)
    return table.enemy(card).move[stance.move] if stance else None


def coming(table: Tableau, card: str) -> list[Move]:
    """Those after the present one, as things stand, for as long as the turn has battles left."""
    stance, moves = stance_of(table.state, card), table.enemy(card).move
    later = _open(table, card, stance.move + 1 if stance else 0)
    return [moves[index] for index in later[: max(0, MAX_BATTLES - table.state.battles)]]


def _open(table: Tableau, card: str, first: int) -> list[int]:
    moves = table.enemy(card).move
    return [index for index in range(first, len(moves)) if table.holds(moves[index].needs, card)]


def penalties(table: Tableau, card: str, is_answered: bool) -> tuple[Effect, ...]:
    """What would follow if the enemy were left standing, as things stand."""
    move, own = present(table, card), table.enemy(card).penalty
    if not move:
        return own
    return (() if is_answered else move.penalty) + (() if coming(table, card) else own)


def given(state: State, card: str) -> int:
    return stance.given if (stance := stance_of(state, card)) else 0


def meets(answer: Answer | None, given: int, damage: int, block: int, first: bool) -> bool:
    """`given` counts the songs or the payment. Whether it is felled is not yet known."""
    match answer:
        case Guard():
            return block >= answer.block
        case Race(int(least)):
            return damage >= least
        case Race():
            return first and answer.goal is Goal.FIRST
        case Sing():
            return given >= answer.songs
        case Pay():
            return given > 0
    return False


def announce(game: Game, *, is_new_battle: bool) -> None:
    """Each enemy that has moves takes up its first, and the rules of fresh moves come in force."""
    state = game.state
    if game.deck.tacticians.isdisjoint(state.heeded):
        return
    fresh = list(state.stances) if is_new_battle else []
    for card in state.heeded:
        face = game.face(card)
        is_due = type(face) is Enemy and face.move and not stance_of(state, card)
        if is_due and (moves := _open(game, card, 0)):
            fresh.append(Stance(card, moves[0]))
            state.stances += (fresh[-1],)
    for stance in fresh:
        for rule in game.enemy(stance.card).move[stance.move].lasting:
            state.edicts.append(Edict(stance.card, rule, game.next_serial(), None))


def next_stance(table: Tableau, card: str) -> Stance | None:
    state, stance = table.state, stance_of(table.state, card)
    later = _open(table, card, stance.move + 1) if stance and state.battles < MAX_BATTLES else []
    return Stance(card, later[0]) if later else None


def go_on(game: Game, card: str) -> bool:
    """To its next move. With none left, it has no stance any more."""
    stance = next_stance(game, card)
    game.state.drop_stance(card)
    if stance:
        game.state.stances += (stance,)
    return stance is not None


def hear_song(game: Game) -> None:
    for stance in game.state.stances:
        answer = game.enemy(stance.card).move[stance.move].answer
        if isinstance(answer, Sing) and stance.given < answer.songs:
            _give(game, stance.card)
            if stance.given + 1 == answer.songs:
                game.emit(Answered(stance.card))


def pay(game: Game, card: str) -> None:
    move = present(game, card)
    assert move
    _give(game, card)
    game.emit(Answered(card))
    game.resolve(move.price, card)


def _give(game: Game, card: str) -> None:
    game.state.stances = tuple(
        replace(each, given=each.given + 1) if each.card == card else each
        for each in game.state.stances
    )
