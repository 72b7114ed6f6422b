"""The battles of one game, as the balance table counts them: a turn's exchanges are one battle."""

from collections import Counter
from dataclasses import dataclass, field

from game.spellsaga.rules.events import BattleBegan, BattleEnded, Event, Harmed, HeroesStruck


@dataclass
class Battle:
    turn: int
    exchanges: int = 0
    enemies: Counter[str] = field(default_factory=Counter)  # with the exchanges that each was in
    unbeaten: set[str] = field(default_factory=set)
    hurt: bool = False
    used_a_card: bool = False
    is_on: bool = False

    @property
    def is_rich(self) -> bool:
        return len(self.enemies) > 1 or self.exchanges > 1

    @property
    def is_free(self) -> bool:
        return not (self.unbeaten or self.hurt or self.used_a_card)

    def note(self, event: Event) -> None:
        match event:
            case BattleBegan(enemies):
                self.is_on = True
                self.enemies.update(dict.fromkeys(enemies, 0))
                self.unbeaten.update(enemies)
            case HeroesStruck(felled=felled, standing=standing):
                self.exchanges += 1
                self.enemies.update(felled + standing)
                self.unbeaten = self.unbeaten.union(standing).difference(felled)
            case Harmed():
                self.hurt |= self.is_on
            case BattleEnded():
                self.is_on = False
