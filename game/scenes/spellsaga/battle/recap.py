"""A battle in words, for a player who has turned its animation off."""

from game.scenes.spellsaga import narration
from game.scenes.spellsaga.battle.exchange import commentary
from game.spellsaga.rules import events
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Zone
from game.spellsaga.text.plain import luck


def recap(event: events.Event, before: View) -> str:
    """A sentence, if the event deserves one."""
    match event:
        case events.WasCut():
            return f"{luck(event)}."
        case events.HeroesStruck(felled=()):
            return "No enemy falls."
        case events.HeroesStruck():
            names = [before.face(card).name for card in event.felled]
            return f"You fell {narration.foes(names)}."
        case events.EnemiesStruck():
            return f"You take {event.damage or 'no'} damage."
        case events.MoveMade():
            return commentary(event)
        case events.Moved(card=str(card), origin=Zone.HERO):
            return f"{before.face(card).name} is gone."
    return ""
