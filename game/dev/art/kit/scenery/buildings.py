"""Towers, walls and halls. Each stands on the line y = `base`, centred on x."""

from dataclasses import dataclass
from typing import Literal

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, across, fade, glow, line, mix, sheer
from game.dev.art.kit.shapes import arch, data, scatter
from game.dev.art.kit.svg import circle, group, path, placed, rect

Top = Literal["battlements", "cone", "spire", "dome", "onion"]


def _cylinder(tones: Tones) -> str:
    """The shading of anything cylindrical."""
    return across(tones.light, tones.light, tones.mid, mix(tones.mid, tones.dark, 0.7), tones.dark)


def _crenellated(x: float, base: float, w: float, h: float) -> str:
    teeth = max(2, round(w / 5.5))
    step = w / (teeth - 0.4)
    tooth = data("h", step * 0.6, "v2.6h", step * 0.4, "v-2.6")
    return data("M", x - w / 2, base, "v", -h, tooth * (teeth - 1), "h", step * 0.6, "v", h, "Z")


@dataclass(frozen=True)
class Mason:
    """Builds everything in one place from the same materials."""

    rng: Rng
    stone: Tones
    roof: Tones
    flag: str
    lamp: str
    shine: float = 0.3  # how strongly windows glow

    def window(self, x: float, base: float, w: float = 2.6, h: float = 6) -> str:
        return group(
            glow(x, base - h / 2, h * 1.5, self.lamp, self.shine),
            path(arch(x, base, w, h), self.lamp, stroke=self.stone.dark, stroke_width=0.5),
        )

    def windows(self, x: float, base: float, w: float, gap: float = 8) -> str:
        count = max(1, int(w / gap))
        return group(*(self.window(x + (i - (count - 1) / 2) * gap, base) for i in range(count)))

    def pennant(self, x: float, base: float) -> str:
        cloth = path("M0 -10q4 -2 7 0t8 0q-3 3.6 -8 3.4t-7 1.6Z", self.flag)
        return placed(x, base, line("M0 1V-10.5", self.roof.dark, 0.7), cloth, scale=0.9)

    def hanging(self, x: float, top: float, w: float, h: float) -> str:
        cloth = data("M", x - w / 2, top, "h", w, "v", h, "l", -w / 2, -w / 2, -w / 2, w / 2, "Z")
        trimmed = path(cloth, self.flag, stroke="#f0c868", stroke_width=0.5)
        return trimmed + circle(x, top + h * 0.35, w * 0.2, "#f0c868")

    def gate(self, x: float, base: float, w: float, h: float) -> str:
        bars = "".join(
            data("M", x + w * dx, base - h * 0.82, "v", h * 0.45) for dx in (-0.25, 0, 0.25)
        )
        return group(
            path(arch(x, base, w + 4, h + 2.6), self.stone.light),
            path(arch(x, base, w, h), fade(self.stone.dark, "#d8702a", self.lamp)),
            line(bars + data("M", x - w / 2, base - h * 0.52, "h", w), self.stone.dark, 0.7),
            glow(x, base - 2, w * 1.5, self.lamp, self.shine),
        )

    def _courses(self, x: float, base: float, w: float, h: float) -> str:
        """A few stones picked out, which suggest all the others."""
        box = x - w / 2, base - h + 4, x + w / 2 - 3.4, base - 2

        def stones(colour: str) -> str:
            spots = scatter(self.rng, box, round(w * h / 55))
            d = "".join(
                data("M", round(x, 1), round(y / 2.2) * 2.2, "h3.4v1.6h-3.4Z") for x, y in spots
            )
            return path(d, colour, opacity=0.28)

        return stones(self.stone.dark) + stones(self.stone.light)

    def _parapet(self, x: float, top: float, w: float, fill: str) -> str:
        count = max(2, round(w / 3.4))
        corbels = "".join(
            arch(x - w / 2 + (i + 0.5) * w / count, top + 2.4, 1.5, 3) for i in range(count)
        )
        shade = fade(sheer(self.stone.dark, 0.8), sheer(self.stone.dark))
        return group(
            rect(x - w / 2, top, w, 8, shade),
            path(_crenellated(x, top + 1.5, w + 3.4, 7.5), fill),
            path(corbels, self.stone.dark),
        )

    def cap(self, x: float, y: float, w: float, top: Top, flag: bool = False) -> str:
        r = w / 2 + 2
        if top in ("cone", "spire"):
            h = w * (1.25 if top == "cone" else 2.3)
            sag, lip = 0.3, 2.5
            sides = [data(side * r * sag, -h * 0.35) for side in (-1, 1)]
            shape = data("M", -r, "0Q", sides[0], 0, -h, "Q", sides[1], r, "0Q0", lip, -r, 0)
            ribs = "".join(
                data("M", -r * wide, -h * up, "q", r * wide, 1.6, 2 * r * wide, 0)
                for wide, up in ((0.72, 0.16), (0.5, 0.33), (0.3, 0.53))
            )
        else:
            h, belly = (w * 0.7, 1.0) if top == "dome" else (w * 1.15, 1.65)
            shoulder = (0.5, 0.95) if top == "dome" else (0.15, 0.68)

            def meridian(side: float) -> str:
                foot = w / 2 * side
                controls = foot * belly, -h * 0.52, foot * shoulder[0], -h * shoulder[1]
                return data("M0 0H", foot, "C", *controls, 0, -h)

            shape = meridian(-1) + "L0 0" + meridian(1)[4:]
            ribs = "".join(meridian(side) for side in (-0.62, -0.2, 0.25, 0.65))
        finial = line(data("M0", 1 - h, "v-5"), self.roof.light, 0.8) + circle(
            0, -h - 1.5, 1, self.roof.light
        )
        return placed(
            x,
            y,
            self.pennant(0, -h) if flag else finial,
            path(shape, _cylinder(self.roof)),
            line(ribs, self.roof.dark, 0.5, 0.45),
        )

    def tower(
        self, x: float, base: float, w: float, h: float, top: Top = "cone", flag: bool = False
    ) -> str:
        y, fill = base - h, _cylinder(self.stone)
        parts = [rect(x - w / 2, y, w, h, fill), self._courses(x, base, w, h)]
        parts += [self.windows(x, y + down, w - 3) for down in range(14, int(h * 0.75), 19)]
        if top == "battlements":
            parts += [self.pennant(x, y - 4) if flag else "", self._parapet(x, y, w, fill)]
        elif top in ("cone", "spire"):
            parts += [self._parapet(x, y + 2, w, fill), self.cap(x, y - 1.5, w + 2, top, flag)]
        else:
            cornice = rect(x - w / 2 - 1.5, y - 1, w + 3, 2.6, fill)
            parts += [rect(x - w / 2, y, w, 3, self.stone.dark, opacity=0.6)]
            parts += [self.cap(x, y - 1, w, top, flag), cornice]
        return group(*parts)

    def wall(self, x: float, base: float, w: float, h: float) -> str:
        light, mid, dark = self.stone
        return group(
            path(_crenellated(x, base, w, h), fade(mix(light, mid, 0.5), mid, mix(mid, dark, 0.7))),
            self._courses(x, base, w, h),
            rect(x - w / 2, base - h + 5, w, 1.2, dark, opacity=0.55),
        )

    def keep(self, x: float, base: float, w: float, h: float) -> str:
        """A square tower, seen from near its corner."""
        light, mid, dark = self.stone
        y, front = base - h, w * 0.68
        middle, side = x - (w - front) / 2, x + front / 2
        face = fade(mix(light, mid, 0.25), mid)
        return group(
            rect(x - w / 2, y, w, h, mix(mid, dark, 0.8)),
            self._parapet(side, y, w - front, mix(mid, dark, 0.7)),
            rect(x - w / 2, y, front, h, face),
            self._courses(x, base, w, h),
            self._parapet(middle, y, front, mix(light, mid, 0.15)),
            *(
                self.windows(middle, y + down, front - 2) + self.window(side, y + down, 1.8)
                for down in range(16, int(h * 0.8), 15)
            ),
        )

    def hall(self, x: float, base: float, w: float, h: float, pitch: float) -> str:
        """A house seen from its long side."""
        y, half = base - h, w / 2
        slope = data("M", x - half - 3, y, "l7", -pitch, "h", w - 8, "l7", pitch, "Z")
        rows = "".join(
            data("M", x - half - 3 + 7 * up, y - pitch * up, "h", w + 6 - 14 * up)
            for up in (0.25, 0.5, 0.75)
        )
        return group(
            rect(x - half, y, w, h, across(self.stone.light, self.stone.mid)),
            rect(x - half, y, w, 5, fade(self.stone.dark, sheer(self.stone.dark))),
            path(
                slope, fade(mix(self.roof.light, self.roof.mid, 0.5), self.roof.mid, self.roof.dark)
            ),
            line(rows, self.roof.dark, 0.5, 0.5),
            self.windows(x, y + min(11, h - 2), w - 2),
        )

    def gable(self, x: float, base: float, w: float, h: float, pitch: float) -> str:
        """A timber-framed house seen from its end."""
        half, peak = w / 2, h + pitch
        front = data("M", -half, "0V", -h, "L0", -peak, half, -h, "V0Z")
        beams = data("M", -half, -h, "h", w, "M", -half, -h / 2, "h", w, "M0", -h, "V", -peak)
        beams += data("M", -half / 2, -h - pitch / 2, "L0", -h, half / 2, -h - pitch / 2)
        eaves = data("M", -half - 3, 3 - h, "Q", -half * 0.45, -h - pitch * 0.4, 0, -peak - 1)
        eaves += data("Q", half * 0.45, -h - pitch * 0.4, half + 3, 3 - h)
        return placed(
            x,
            base,
            path(front, across(self.stone.light, self.stone.light, self.stone.mid)),
            line(front + beams, self.roof.dark, 0.9),
            self.windows(0, -h / 2 - 1.5, w - 3, 7),
            line(eaves, self.roof.dark, 4.2),
            placed(-0.3, -0.9, line(eaves, self.roof.mid, 2.6)),
        )

    def bridge(self, x: float, top: float, w: float, h: float, arches: int) -> str:
        span = w / arches
        holes = "".join(
            arch(x - w / 2 + (i + 0.5) * span, top + h, span * 0.68, h - 6) for i in range(arches)
        )
        deck = _crenellated(x, top + h, w, h + 1)
        return path(deck + holes, fade(*self.stone), fill_rule="evenodd")

    def windmill(self, x: float, base: float, h: float, canvas: Tones, turn: float) -> str:
        lattice = "".join(f"M0 {-y}h11" for y in range(12, 50, 6)) + "M5.5 -12V-48M11 -12V-48"
        sail = group(
            path("M0 -12H11V-48H0Z", across(canvas.light, canvas.mid)),
            line(lattice, self.roof.dark, 0.55),
            line("M0 0V-51", self.roof.dark, 1.7),
        )
        return placed(
            x,
            base,
            path("M-19 0L-11 -60H11L19 0Q0 3 -19 0Z", _cylinder(self.stone)),
            self._courses(0, 0, 24, 56),
            line("M-22 -19H22M-22 -24H22M-22 -24v5l5 6M22 -24v5l-5 6", self.roof.dark, 1.1),
            line("".join(f"M{x} -24v5" for x in range(-18, 20, 4)), self.roof.dark, 0.6),
            self.gate(-2, 1, 7, 13),
            self.window(-1, -31, 3.6, 7),
            path("M-14 -58Q-13 -73 0 -78Q13 -73 14 -58Q0 -55 -14 -58Z", _cylinder(self.roof)),
            *(placed(-2, -62, sail, turn=turn + quarter * 90) for quarter in range(4)),
            circle(-2, -62, 2.8, self.roof.light, stroke=self.roof.dark),
            scale=h / 78,
        )
