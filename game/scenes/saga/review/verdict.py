"""What the review says of one decision."""

from game.match.review import Moment, Review
from game.opponents.saga.advice import Line
from game.opponents.saga.coach import wording
from game.saga import phrases
from game.scenes.saga.coach.strip import Counsel, Saying, strong
from game.ui import theme


def ink(moment: Moment) -> str:
    return theme.BAD if moment.is_mistake else theme.GOOD if moment.is_good else theme.GOLD


def verdict(review: Review, moment: Moment, name: str) -> Counsel:
    """`name` is the mover's."""

    def chance(line: Line) -> str:
        return phrases.percent(line.chances[moment.seat], line.is_certain)

    view, turn = moment.view, review.turning_point
    sayings = [strong(f"{name}: {phrases.deed(view, moment.action)}", ink(moment))]
    title, unit = "Best move" if moment.is_good else "Sound", "to win"
    if moment.is_mistake:
        title, unit = "Mistake", f"was {chance(moment.best)}"
        sayings.append(strong(f"Better: {wording.orders(view, moment.best.turn)}", theme.HINT))
    comment = review.comment(moment)
    if turn and turn.moment is moment:
        is_notable = moment.is_mistake or moment.is_good
        comment = f"The turning point. {turn.words} {comment if is_notable else ''}".rstrip()
    return Counsel(title, ink(moment), (*sayings, Saying(comment)), chance(moment.played), unit)
