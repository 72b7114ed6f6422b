"""What an enemy's moves, and the text that binds a pack, must keep to."""

from collections.abc import Iterator

from game.content.decks.mentions import Mention
from game.content.decks.problem import Problem
from game.spellsaga.cards import wants
from game.spellsaga.cards.effects import Stay, unfolded
from game.spellsaga.cards.faces import Enemy, faces
from game.spellsaga.cards.moves import Goal, Guard, Move, Race, Sing
from game.spellsaga.cards.terms import Cannot, Right


def enemy_problems(at: Mention, enemy: Enemy) -> Iterator[Problem]:
    is_shut = all(move.figures(0, 0, is_answered=True)[2] for move in enemy.move)
    if is_shut and not all(move.needs for move in enemy.move):
        message = "it is immune in every move, so it could never be felled"
        yield at.problem(f"{message}; give an answer an 'armor'", "move")
    if enemy.between and len(enemy.move) < 2 and enemy is faces(at.card)[-1]:
        texts = (unfolded(effects) for _, effects in wants.texts(enemy))
        if not any(Stay() in effects for effects in texts):
            message = "it never stays for another exchange; give it two moves, a stage or 'stay'"
            yield at.problem(message, "between")


def move_problems(at: Mention, move: Move) -> Iterator[Problem]:
    if not (answer := move.answer):
        return
    has_figures = answer.attack is not None or answer.armor is not None
    if move.is_answered_by_felling and has_figures:
        message = 'a felled enemy\'s numbers no longer matter; did you mean race = "first"?'
        yield at.problem(message, "answer")
    elif move.is_answered_by_felling and move.immune:
        yield at.problem("it is immune in this move, so it cannot be felled", "answer")
    elif not (has_figures or answer.prize or move.penalty or move.is_answered_by_felling):
        message = (
            "it changes nothing; give it 'attack', 'armor' or 'prize', or the move a 'penalty'"
        )
        yield at.problem(message, "answer")
    match answer:
        case Guard():
            right = Right.DEFEND
        case Sing():
            right = Right.SING
        case Race(Goal.FIRST):
            right = Right.STRIKE_FIRST
        case _:
            return
    if Cannot(right) in move.lasting + at.face.lasting:
        yield at.problem(f'the enemy\'s own rule, cannot = "{right}", forbids it', "answer")
