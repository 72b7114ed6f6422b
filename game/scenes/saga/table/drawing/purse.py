"""A player's fame, as a pile of coins."""

from pygame import FRect

from game.core.rng import Rng
from game.ui.drawing.canvas import Canvas, around
from game.ui.motion.physics import Pit

_COIN = 16
_PACKING = 0.6  # how much of a tray loose coins fill, before they heap up over its rim


class Purse:
    """A tray shows as many coins as it can hold. The figure beside it is the exact one."""

    def __init__(self, tray: FRect, rng: Rng) -> None:
        self._tray, self._rng = tray, rng
        self._abreast = int(tray.w // _COIN) - 1
        self._capacity = int(tray.w * tray.h * _PACKING / _COIN**2)
        self._pit = Pit(tray, bounce=0.5)

    @property
    def busy(self) -> bool:
        return not self._pit.at_rest

    def mouth(self) -> FRect:
        """Somewhere that a coin may drop in."""
        x = self._rng.uniform(self._tray.left + _COIN, self._tray.right - _COIN)
        return around((x, self._tray.top - 4), _COIN)

    def drop(self, mouth: FRect) -> None:
        self._trim(self._capacity - 1)
        self._pit.add_disc(mouth.center, _COIN / 2, (self._rng.uniform(-70, 70), 120))

    def fill(self, fame: int) -> None:
        """Makes the pile match this much fame, with no show."""
        count = min(fame, self._capacity)
        self._trim(count)
        for index in range(len(self._pit.pieces), count):
            rank, file = divmod(index, self._abreast)
            x = self._tray.left + (file + 0.5 + rank % 2 / 2) * _COIN + self._rng.random()
            self._pit.add_disc((x, self._tray.bottom - (rank + 0.5) * _COIN), _COIN / 2)

    def _trim(self, count: int) -> None:
        highest_last = sorted(self._pit.pieces, key=lambda coin: -coin.at[1])
        for coin in highest_last[count:]:
            self._pit.remove(coin)

    def update(self, seconds: float) -> None:
        self._pit.update(seconds)

    @property
    def coins(self) -> list[FRect]:
        return [around(coin.at, _COIN + 1) for coin in self._pit.pieces]

    def draw(self, canvas: Canvas) -> None:
        def paint() -> None:
            for coin in self.coins:
                canvas.picture("saga/coin", coin)

        canvas.repeat("coins", [coin.at for coin in self._pit.pieces], paint)
