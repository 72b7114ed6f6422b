"""An attack for each `Look`."""

from game.scenes.spellsaga.battle.attacks import melee, missiles, music, spells, swarms
from game.scenes.spellsaga.battle.attacks.attack import Attack
from game.spellsaga.cards.faces import Card, Look
from game.spellsaga.cards.terms import CardType

ATTACKS: dict[Look, type[Attack]] = {
    Look.BLADE: melee.Blade,
    Look.BLUNT: melee.Blunt,
    Look.BITE: melee.Bite,
    Look.CLAW: melee.Claw,
    Look.ARROW: missiles.Arrow,
    Look.STONE: missiles.Stone,
    Look.FIRE: missiles.Fire,
    Look.SWARM: swarms.Swarm,
    Look.BIRDS: swarms.Birds,
    Look.BEES: swarms.Bees,
    Look.STORM: spells.Storm,
    Look.CURSE: spells.Curse,
    Look.WATER: spells.Water,
    Look.QUAKE: spells.Quake,
    Look.SONG: music.Song,
}
_USUAL = {
    CardType.HERO: Look.BLUNT,
    CardType.ITEM: Look.BLADE,
    CardType.PLACE: Look.QUAKE,
    CardType.FOLK: Look.STONE,
    CardType.SONG: Look.SONG,
    CardType.STORY: Look.SONG,
    CardType.ENEMY: Look.CLAW,
}


def look_of(face: Card) -> Look:
    return face.look or _USUAL[face.kind]
