"""Stand-ins for the opponents' process, which answer when a test lets them."""

import pickle

from ai.limit import Limit
from game.opponents.process.worker import Thinker
from game.opponents.saga import levels


class Obedient(Thinker):
    """It searches briefly, in this process, and not while it `is_slow`."""

    def __init__(self):
        super().__init__()
        self.is_slow, self.asked = False, []

    def start(self):
        pass

    def _send(self, question):
        if self.is_slow:
            return
        self.asked.append(question.level)
        if question.level in levels.COUNSELS:
            answer = levels.advise(
                question.view, Limit(nodes=1500), question.level, question.played
            )
        else:
            answer = question.bots.choices(question.view)[0]
        self._action = pickle.loads(pickle.dumps(answer))


class Absent(Thinker):
    """With no process to be had, its stand-in answers at once."""

    def start(self):
        pass
