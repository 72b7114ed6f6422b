"""What a battle adds to a Minstrel who is drawn playing: arms that can let go of the lute."""

from game.dev.art.cast.minstrel import COAT, LINEN
from game.dev.art.kit.anatomy.profiles import LEATHER, fist
from game.dev.art.kit.rigging import chain, in_battle, onto, part, socket
from game.dev.art.kit.shading.brush import form, limb
from game.ui.rigs.rig import Anchor

STANCE = "arm aim 96, arm.2 aim 28, off-arm aim 62, off-arm.2 aim -6"


def far_arm(colour: str) -> str:
    sleeve = limb("162 104 7, 182 126 6, 204 128 4", colour)
    return in_battle(chain("off-arm", "162 104, 183 124 6, 208 128", sleeve))


def playing(lute: str) -> str:
    """The lute, which only a song shows, with both hands and the near arm over it."""
    fretting = socket(Anchor.OFF_HAND, "214 128"), fist(214, 128, 33, 0.9)
    gripping = socket(Anchor.HAND, "207 139"), fist(207, 139, 12)
    return in_battle(
        socket(Anchor.CHEST, "156 124"),
        part("instrument", "160 155", lute, hidden=True),
        part("off-hand", "207 127, 218 110", *fretting, on="off-arm.2"),
        chain(
            "arm",
            "147 108, 161 141 8, 199 140",
            limb("147 108 9, 160 144 8, 186 143 6", LINEN),
            limb("181 143 6, 198 140 4.6", LEATHER),
        ),
        onto("arm", form("M136 104Q146 94 157 103L160 120Q148 127 138 123Z", COAT)),
        part("hand", "201 139, 205 119", *gripping, on="arm.2"),
    )
