"""The knight who looks out over the valley, seen from behind against the sunset."""

from game.dev.art.kit.paint import across, fade, inside, line, sheer, soft
from game.dev.art.kit.shapes import sparkle
from game.dev.art.kit.svg import circle, group, path, placed

RIM = "#ffc27a"
_STEEL = across("#b0706c", "#40304e", "#1c162c", "#100c1c", "#201c3c")

# He stands on the origin, 420 tall, facing left.
_LEGS = (
    "M-44 -196L-52 -128Q-60 -116 -52 -102Q-54 -64 -47 -28Q-58 -12 -80 -4V4H-24L-25 -28"
    "Q-14 -70 -22 -102L-18 -120L0 -190Z",
    "M2 -196L16 -110Q16 -70 30 -28Q22 -12 4 -4V4H54L52 -28Q56 -76 44 -110L44 -196Z",
)
_TORSO = "M-40 -334Q-56 -296 -35 -252L-37 -240Q-52 -210 -55 -172Q0 -156 50 -176L32 -250L44 -334Z"
_ARM = (
    "M-44 -322L-68 -284L-96 -298L-103 -307L-120 -309Q-128 -296 -120 -284L-104 -283L-100 -274"
    "L-70 -256L-58 -252L-50 -262L-26 -296Z"
)
_PAULDRONS = (
    "M-62 -306L-70 -286Q-52 -276 -34 -284L-30 -308Z",
    "M-60 -322L-68 -300Q-48 -290 -28 -298L-26 -324Z",
    "M-20 -346Q-58 -352 -66 -314Q-44 -304 -20 -316Z",
)
_GORGET = "M-20 -362L-24 -340H26L18 -362Z"
_HELM = (
    "M-27 -396Q-24 -420 0 -421Q24 -420 25 -392Q25 -374 20 -364L28 -352Q4 -356 -18 -350"
    "L-28 -360L-42 -378L-29 -390Z"
)
_PLUME = (
    "M-4 -419Q0 -456 38 -452Q70 -448 80 -420Q88 -402 108 -398Q88 -392 74 -406Q78 -386 92 -374"
    "Q66 -378 56 -402Q54 -390 58 -378Q40 -392 36 -414Q24 -428 8 -418Z"
)
_HEM = (
    "M196 -186Q176 -170 184 -150T206 -116C180 -122 178 -84 156 -78S118 -90 100 -68"
    "S62 -84 44 -72S16 -80 4 -86"
)
_CLOAK = (
    _HEM
    + "C2 -160 -26 -230 -30 -300L-26 -344Q4 -356 34 -344Q62 -340 68 -308C80 -250 126 -204 196 -186Z"
)
_HOOD = "M-28 -346Q0 -358 34 -348Q52 -344 58 -334Q40 -306 10 -308Q-18 -312 -28 -346Z"
_FOLDS = (
    "M-8 -326C-4 -240 26 -150 36 -50L58 -64C40 -160 4 -240 -8 -326Z"
    "M12 -326C26 -230 76 -150 96 -52L122 -78C90 -160 34 -230 12 -326Z"
    "M32 -324C50 -230 116 -160 156 -72L172 -100C120 -170 58 -230 32 -324Z"
    "M48 -316C70 -230 120 -190 176 -140L176 -166C120 -200 76 -240 48 -316Z"
)
_SWORD = (
    "M-62 -252L-57 -256L-44 -236L-30 -246L-27 -241L-38 -231L50 -90L42 -88L-47 -226"
    "L-59 -218L-62 -223L-50 -232Z"
)
_LANCE = (
    "M-116 4L-115 -610H-109L-107 4Z"
    "M-112 -672Q-98 -630 -109 -612L-105 -604H-119L-115 -612Q-126 -630 -112 -672Z"
)
_BANNER = (
    "M-109 -598C-50 -626 0 -574 60 -588S150 -600 204 -570Q150 -570 96 -544Q140 -536 186 -502"
    "C130 -520 100 -500 50 -496S-50 -520 -109 -490Z"
)


def _rim_lit(shape: str, fill: str, width: float = 2.4) -> str:
    """The shape, with sunlight along the edges that face left."""
    return inside(shape, path(shape, RIM), placed(width, width * 0.4, path(shape, fill)))


def _standard() -> str:
    ripple = "#d8403a", "#8c1628", "#c43034", "#681022", "#a82430", "#4c0c1e"
    crown = "M-26 16L-32 -16L-15 -2L0 -24L15 -2L32 -16L26 16ZM-26 20H26V26H-26Z"
    return group(
        path(_BANNER, across(*ripple)),
        inside(_BANNER, line(_BANNER, "#e8ac54", 7)),
        placed(-30, -553, path(crown, across("#ffd88a", "#c88434")), turn=7),
    )


def watcher() -> str:
    outline = "".join((*_LEGS, _TORSO, _ARM, _HELM, _PLUME, *_PAULDRONS))
    joints = (
        "M-47 -28H-26M-56 -16L-44 -8"
        "M-44 -222Q-30 -214 -14 -214M-50 -198Q-30 -188 -10 -190"
        "M-96 -298L-102 -278M-68 -284L-66 -258"
    )
    return group(
        path(outline, RIM, filter=soft(9), opacity=0.4),
        _standard(),
        _rim_lit(_LANCE, "#160f20", 1.8),
        *(_rim_lit(part, _STEEL) for part in (*_LEGS, _TORSO)),
        line(joints, "#b87868", 1.4, 0.55),
        line("M-36 -246Q-24 -240 -10 -241", "#a8703c", 5),
        _rim_lit(
            "M-56 -116Q-50 -134 -32 -128L-20 -132L-24 -114L-20 -98L-34 -102Q-52 -98 -56 -116Z",
            _STEEL,
        ),
        _rim_lit(_SWORD, "#2c2034", 1.5),
        circle(-62, -257, 5, "#c88c48"),
        *(_rim_lit(part, _STEEL) for part in (_ARM, _GORGET)),
        _rim_lit(_CLOAK, fade("#7c1828", "#4c0e22", "#1e0a1a"), 1.4),
        inside(_CLOAK, path(_FOLDS, "#10061a", opacity=0.55)),
        inside(_CLOAK, placed(-3, 0, path(_FOLDS, fade(sheer("#e05040", 0.25), sheer("#e05040"))))),
        inside(_CLOAK, line(_HEM, "#b87838", 9, 0.75)),
        _rim_lit(_HOOD, across("#8c1c2c", "#400c20"), 1.4),
        *(_rim_lit(part, _STEEL) for part in _PAULDRONS),
        line("M-65 -316Q-44 -306 -21 -318M-67 -302Q-48 -292 -29 -300", "#d8a058", 1.6, 0.8),
        _rim_lit(_PLUME, across("#b82c34", "#4c0e22")),
        line("M6 -428Q30 -452 62 -420M20 -430Q44 -432 50 -404", "#f07858", 1.2, 0.5),
        _rim_lit(_HELM, _STEEL),
        line("M-29 -389L-8 -387", "#05030a", 3.5),
        line("M-26 -398Q-8 -398 4 -386Q-8 -366 -27 -361", "#c88868", 1.3, 0.7),
        circle(4, -386, 2.6, "#c88c48"),
        path(sparkle(-117, -640, 15, 0.07), "#fff4d0"),
    )
