"""What an event sounds like. It never asks which card, so a sound can give none away."""

from game.spellsaga import events
from game.spellsaga.state import Zone
from game.ui.sounds import Sound

_ARRIVALS = {
    Zone.SOURCE: Sound.SOURCE,
    Zone.ARMOR: Sound.ARMOR,
    Zone.ACTION: Sound.FLIP,
    Zone.HERO: Sound.SUCCESS,
    Zone.ITEM: Sound.LAND,
    Zone.PLACE: Sound.LAND,
    Zone.ATTACHED: Sound.LAND,
    Zone.SONG: Sound.SONG,
    Zone.ROAMING: Sound.MENACE,
}
_LOSSES = {Zone.ARMOR: Sound.SHATTER, Zone.HERO: Sound.FALL}
_PLAIN: dict[type[events.Event], Sound] = {
    events.Walked: Sound.STEPS,
    events.Shuffled: Sound.SHUFFLE,
    events.Peeked: Sound.FLIP,
    events.Ignored: Sound.KNOCK,
    events.Fired: Sound.TICK,
    events.Flipped: Sound.FLIP,
    events.Counted: Sound.TICK,
    events.Gauged: Sound.TICK,
    events.Drifted: Sound.SLIDE,
    events.Transformed: Sound.SPELL,
    events.Mended: Sound.MEND,
    events.Enacted: Sound.SPELL,
    events.Prepared: Sound.ARMOR,
    events.BattleBegan: Sound.DRUMS,
    events.Harmed: Sound.HURT,
    events.TurnBegan: Sound.TURN,
}


def sound_of(event: events.Event) -> Sound | None:
    """As the event begins to show."""
    match event:
        case events.Moved():
            return _LOSSES.get(event.origin) or _ARRIVALS.get(event.to, Sound.SLIDE)
        case events.WasCut():
            return Sound.SUCCESS if event.won else Sound.FAILURE
        case events.DeedAdvanced():
            return Sound.TRIUMPH if event.done else Sound.SUCCESS
    return _PLAIN.get(type(event))
