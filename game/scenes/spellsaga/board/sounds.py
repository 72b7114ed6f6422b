"""What an event sounds like. No sound gives away a card that is face down."""

from game.spellsaga.rules import events
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Zone
from game.ui.sound.audio import Audio
from game.ui.sound.sounds import Sound

_ARRIVALS = {
    Zone.SOURCE: Sound.SOURCE,
    Zone.ARMOR: Sound.ARMOR,
    Zone.ACTION: Sound.FLIP,
    Zone.HERO: Sound.SUCCESS,
    Zone.ITEM: Sound.LAND,
    Zone.PLACE: Sound.LAND,
    Zone.ATTACHED: Sound.LAND,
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
    events.Answered: Sound.SPELL,
    events.Prepared: Sound.ARMOR,
    events.BattleBegan: Sound.DRUMS,
    events.Harmed: Sound.HURT,
    events.TurnBegan: Sound.TURN,
}


def sound(audio: Audio, event: events.Event, after: View) -> None:
    """As the event begins to show. A song that is played lies open, and has its own melody."""
    if isinstance(event, events.Moved) and event.card and event.to is Zone.SONG:
        song = after.deck[event.card]
        audio.sing(song.picture or song.id)
    elif effect := _effect(event):
        audio.play(effect)


def _effect(event: events.Event) -> Sound | None:
    match event:
        case events.Moved(to=Zone.HAND | Zone.ROAMING, origin=Zone.ARMOR):
            return Sound.SLIDE  # the deed has called for it, and no armor is lost
        case events.Moved():
            return _LOSSES.get(event.origin) or _ARRIVALS.get(event.to, Sound.SLIDE)
        case events.WasCut():
            return Sound.SUCCESS if event.won else Sound.FAILURE
        case events.DeedAdvanced():
            return Sound.TRIUMPH if event.done else Sound.SUCCESS
    return _PLAIN.get(type(event))
