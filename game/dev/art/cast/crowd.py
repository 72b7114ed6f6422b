"""Faces from the front, and the everybody who has to join in. People stand on their origin."""

from typing import NamedTuple

from game.dev.art.kit.anatomy.profiles import SKIN, WEATHERED
from game.dev.art.kit.paint import INK, glow, line, mix
from game.dev.art.kit.scenery.paper import piece
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import ellipse, group, mirrored, path, placed

_OVAL = "M-13 -5C-14 -22 14 -22 13 -5C13 7 8 16.6 0 17C-8 16.6 -13 7 -13 -5Z"
_LIP = "#8a3c40"
_MOUTHS = {
    "still": line("M-2.6 10.4Q0 11 2.6 10.4", _LIP, 0.8),
    "smile": line("M-3.8 9.4Q0 12.6 3.8 9.4", _LIP, 0.9),
    "sad": line("M-2.6 11.2Q0 9.8 2.6 11.2", _LIP, 0.8),
    "sing": ellipse(0, 11, 2.6, 3.1, "#5a1c2c") + ellipse(0, 12.7, 1.7, 1.1, "#e0747c"),
    "laugh": path("M-4.4 8.6Q0 9.6 4.4 8.6Q3.6 14.4 0 14.4Q-3.6 14.4 -4.4 8.6Z", "#5a1c2c")
    + line("M-3 9.7Q0 10.4 3 9.7", "#fff6e8", 1.1),
}
_EYES = {
    "shut": line("M2.8 .2Q5.8 2.8 9 .2", INK, 0.95),
    "glad": line("M2.8 1.2Q5.8 -1.8 9 1.2", INK, 0.95),
    "open": path("M2.6 .6Q5.6 -3.4 9.2 0Q6 3.2 2.6 .6Z", "#fff6e8")
    + ellipse(5.7, 0, 1.7, 1.9, "#3c3028")
    + ellipse(5.2, -0.6, 0.5, 0.5, "#ffffff")
    + line("M2.6 .4Q5.6 -3.4 9.4 -.2", INK, 0.9),
}
_HAIR = {
    "crop": "M-14 2Q-20 -10 -12 -17L-13 -21L-6 -20L-2 -24L2 -21Q20 -20 14 2"
    "L11 -8L6 -7L4 -11L-2 -7L-4 -11L-11 -7Z",
    "bun": "M-14 4Q-19 -16 -6 -20Q-9 -30 0 -30Q9 -30 6 -20Q19 -16 14 4Q11 -8 0 -13Q-11 -8 -14 4Z",
    "long": "M-16 22Q-24 -20 0 -21Q24 -20 16 22L10 18Q17 -4 3 -13Q-2 -7 -12 -4Q-14 8 -10 18Z",
    "kerchief": "M0 18L-8 26L-7 18Q-19 12 -17 -6Q-14 -22 0 -24Q14 -22 17 -6Q19 12 7 18L9 25Z"
    "M0 17Q15 12 12 -6Q0 -16 -12 -6Q-15 12 0 17Z",
    "cap": "M-15 -5Q-19 -22 0 -23Q16 -23 23 -10L15 -9L14 -5Q0 -14 -15 -5Z",
    "bald": "M-14 5Q-18 -5 -12 -11L-11 2ZM14 5Q18 -5 12 -11L11 2Z",
}
_ARMS = {
    "down": ((16, -60), (15, -46)),
    "out": ((20, -62), (31, -56)),
    "up": ((22, -82), (27, -98)),
    "clasp": ((16, -58), (3, -58)),
}


def front_face(
    eyes: str, mouth: str, skin: str = SKIN, look: float = 0, beard: str = "", brow: str = "#54342c"
) -> str:
    """A face, 36 tall about its origin. `look` turns it a little to the right."""
    slant = "M2.8 -5.6Q6 -5.2 9.4 -3.2" if mouth == "sad" else "M2.8 -4.6Q6 -6.2 9.4 -4"
    features = placed(
        look,
        0,
        mirrored(glow(8, 6, 6.5, "#e0585a", 0.5), _EYES[eyes], line(slant, brow, 0.9)),
        line("M-.6 2.4L-1.6 5.8Q0 7 1.6 6", mix(skin, "#4a1c28", 0.5), 0.7),
    )
    whiskers = (
        "M-13 1Q-10 9 -5 7.4Q0 6.4 5 7.4Q10 9 13 1Q17 16 9 24L7 22L4 29L1 25L-3 30L-6 23L-9 25"
        "Q-17 16 -13 1Z"
    )
    return group(
        form(_OVAL, skin, features, depth=1.6),
        form(whiskers, beard, depth=1.6) if beard else "",
        placed(look, 1 if beard else 0, _MOUTHS[mouth]),
    )


class Villager(NamedTuple):
    cloth: str
    hair: str
    hair_colour: str
    skirted: bool = False
    child: bool = False
    skin: str = SKIN
    beard: str = ""
    apron: str = ""
    girth: float = 1

    def locks(self) -> str:
        return piece(_HAIR[self.hair], self.hair_colour)

    def head(self, eyes: str, mouth: str, look: float = 0) -> str:
        return front_face(eyes, mouth, self.skin, look, self.beard) + self.locks()

    def seated(self, tilt: float) -> str:
        """A child on the ground, hugging its knees."""
        return group(
            piece("M-6 -26H6Q13 -18 13 -2H-13Q-13 -18 -6 -26Z", self.cloth, 0.5),
            mirrored(
                piece(taper("3.6 -14 3, 3.6 -2 2.2"), self.skin, 0.4),
                piece(oval(4.4, -1, 3.8, 2), "#54382c", 0.4),
                piece(taper("8 -22 2.6, 12 -11 2.4, 1 -9 2"), self.cloth, 0.5),
            ),
            placed(tilt / 8, -32, self.head("open", "sad"), turn=tilt, scale=0.5),
        )

    def drawn(
        self,
        arms: str = "down down",
        mouth: str = "sing",
        tilt: float = 0,
        eyes: str = "shut",
        crown: str = "",
    ) -> str:
        """A hundred tall, or sixty for a child. `arms` names the left pose and the right."""
        hem = -14 if self.skirted else -34
        flare = 19 if self.skirted else 15
        body = (
            f"M-4 -79Q-12 -78 -12 -70L-9 -54L{-flare} {hem}Q0 {hem + 5} {flare} {hem}L9 -54"
            "L12 -70Q12 -78 4 -79Z"
        )
        leg = piece("M1 -38H11L8.6 -4H3.4Z", self.skin if self.child else "#54486a", 0.5) + piece(
            "M3 -6H9Q15 -2 14 0H3Z", "#54382c", 0.5
        )
        limbs = []
        for side, pose in zip((-1, 1), arms.split(), strict=True):
            if pose == "busy":  # the caller draws this arm
                continue
            (ex, ey), (x, y) = _ARMS[pose]
            sleeve = taper(f"{side * 9} -73 3.8, {side * ex} {ey} 3.4, {side * x} {y} 2.4", 0.34)
            palm = oval(side * (x + (x - ex) * 0.25), y + (y - ey) * 0.25, 2.8, 3.1)
            limbs.append(piece(palm, self.skin, 0.4) + piece(sleeve, self.cloth, 0.5))
        trunk = group(
            mirrored(leg),
            piece("M-3 -84H3V-74H-3Z", self.skin, 0.4),
            piece(body, self.cloth, 0.5),
            line(f"M-5 -50L-9 {hem + 1}M4 -50L7 {hem + 1}", INK, 0.9, 0.25),
            piece(f"M-6 -70H6L7 -54L12 {hem - 4}Q0 {hem} -12 {hem - 4}L-7 -54Z", self.apron, 0.4)
            if self.apron
            else "",
            line("M-9 -54Q0 -52 9 -54", mix(self.cloth, INK, 0.6), 1.8),
            *limbs,
            transform="scale(.68 .58)" if self.child else f"scale({self.girth} 1)",
        )
        y, size = (-53, 0.5) if self.child else (-88, 0.54)
        return trunk + placed(0, y, self.head(eyes, mouth, tilt / 8), crown, turn=tilt, scale=size)


_BROWN = "#a8704c"
MILLER = Villager(
    "#c8c4cc", "cap", "#b09c80", skin="#f0d0b8", beard="#e4e0dc", apron="#e8d8b4", girth=1.55
)
RINGER = Villager(
    "#6c3468", "bald", "#ece8e0", True, skin=WEATHERED, beard="#ece8e0", apron="#d8ccb0", girth=1.15
)
SHEPHERD = Villager("#5c7448", "cap", "#7a5c44", skin=WEATHERED, beard="#a09890", apron="#eadfc4")
HAY_GIRL = Villager("#b4532c", "long", "#f0cc68", True)
ADULTS = (
    Villager("#3c6ca0", "kerchief", "#f4e8d0", True, apron="#f4e8d0"),
    Villager("#c8843c", "crop", "#3a2626", skin=_BROWN),
    Villager("#a83c54", "bun", "#4a2c28", True),
    Villager("#4c8468", "cap", "#8a4434", beard="#8a5430", girth=1.2),
    Villager("#7c5ca4", "long", "#2c2028", True, skin=_BROWN),
    Villager("#5c7c98", "bald", "#c8c0b8", skin=WEATHERED),
    Villager("#d8a040", "kerchief", "#b84444", True, girth=1.2),
)
CHILDREN = (
    Villager("#f0b838", "crop", "#a8482c", child=True),
    Villager("#e8648c", "bun", "#2c2028", True, True, _BROWN),
    Villager("#3c94c0", "cap", "#d8483c", child=True),
    Villager("#6cb058", "long", "#e8b858", True, True),
    Villager("#e8743c", "crop", "#2c2028", child=True, skin=_BROWN),
)
