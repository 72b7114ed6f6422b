"""The games, by name."""

from typing import cast

from game.core.engine import Action, Event, Knowledge, State
from game.match import saga, spellsaga
from game.match.kind import AnyKind, GameKind
from game.match.match import Match

_KINDS: tuple[AnyKind, ...] = (saga.KIND, spellsaga.KIND)
GAMES = {kind.name: kind for kind in _KINDS}
BY_TITLE = {kind.title: kind.name for kind in _KINDS}
FIRST = _KINDS[0]


def kind_of(
    match: Match[State, Action, Event, Knowledge],
) -> GameKind[State, Action, Event, Knowledge]:
    return cast("GameKind[State, Action, Event, Knowledge]", GAMES[match.engine.name])
