"""Weapons."""

from game.core.rng import Rng
from game.dev.art.kit.holding import held, loaded, slack
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, halo, inside, line
from game.dev.art.kit.palette import BARK, BRASS, IRON, IVORY, LEATHER, SCARLET, STEEL, STONE, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.rigging import in_battle, on_card
from game.dev.art.kit.scenery import backdrops as at
from game.dev.art.kit.scenery.sky import birds, cloud, moon, motes, rays, sun
from game.dev.art.kit.shading.inking import around, symmetric
from game.dev.art.kit.shading.studio import glint, rivet, rod, rope, solid
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.strokes import tapered
from game.dev.art.kit.svg import circle, group, mirrored, path, placed


def blade(outline: str, *marks: str) -> str:
    """Ground to a ridge along x = 0."""
    return solid(
        outline,
        STEEL,
        path("M0 -200H30V200H0Z", STEEL.dark, opacity=0.55),
        path("M-20 -52l40 -22v9l-40 22ZM-20 -38l40 -22v3l-40 22Z", "#ffffff", opacity=0.5),
        *marks,
        fill=fade("#ffffff", "#c4d4e4", "#eef2f4", "#a4b4cc"),
        depth=1.5,
    )


def grip(length: int, half: float, tones: Tones = LEATHER) -> str:
    turns = "".join(data("M", -half, y, "l", half * 2, 3) for y in range(2, length, 4))
    outline = data("M", -half, "0H", half, "V", length, "H", -half, "Z")
    return solid(outline, tones, line(turns, tones.dark, 1), depth=2)


def hilt() -> str:
    """A short hilt below the origin, for a blade that points up."""
    guard = symmetric("M0 -5Q16 -3 26 -10Q32 -8 29 -1Q16 6 0 6")
    pommel = symmetric("M0 29L11 30Q13 38 6 39Q4 45 0 45")
    return group(
        grip(32, 5.5),
        solid(guard, BRASS, line("M-23 -3Q0 5 23 -3", BRASS.dark, 0.7), depth=2),
        solid(pommel, BRASS, line("M-5 31v8M5 31v8", BRASS.dark, 0.8), depth=2),
        rivet(0, 0.5, 3.4, SCARLET),
    )


def arrow(length: float) -> str:
    """Its nock is at the origin, and it flies to the right."""
    vane = "M3 0L-2 -8H16Q24 -6 28 0Z"
    feather = solid(vane, SCARLET, line("M8 0l-4 -8M15 0l-4 -8", IVORY.light, 1.4), depth=1)
    return group(
        feather,
        group(feather, transform="scale(1 -1)"),
        rod(data("M0 0H", length), WOOD, 3),
        placed(length, 0, solid("M-2 0L-7 -8Q8 -5 18 0Q8 5 -7 8Z", STEEL, depth=2)),
    )


def _notched_sword(rng: Rng) -> list[str]:
    edge = "M-13 0V-28l7 -4l-7 -5V-66l6 -3l-5.4 -7L-11 -108L0 -130L11 -108V-98l-7 5l7.6 5"
    edge += "L12 -58l-8 6l8.4 4V-22l-4 3l4.6 3V0Z"
    fuller = line("M0 -6V-100", IRON.mid, 3.6) + line("M1.6 -6V-100", "#ffffff", 0.7)
    rust = glow(-8, -10, 13, "#a8542c", 0.8) + glow(8, -50, 10, "#a8542c", 0.6)
    rag = "M76 132C96 128 104 150 132 138L124 147L140 150C108 164 96 142 76 138Z"
    return [
        at.clouded_sky(rng, at.AMBER._replace(sky=("#2c1c48", "#7c3858", "#dc7848", "#ffd080"))),
        sun(186, 112, 11, "#ffd890"),
        rays(rng, 186, 112, 190, "#ffe8b0", 0.3),
        at.hills(rng, at.AMBER, 118),
        at.flat_rock(rng, 62, 162, 0.9),
        at.turf(rng, at.AMBER, 172),
        held(
            solid(rag, SCARLET, line("M84 136Q102 142 110 148", SCARLET.dark), depth=2),
            placed(92, 120, blade(edge, fuller, rust), hilt(), turn=41, scale=1.08),
            grip=(80, 134),
            heading=-49,
        ),
        glint(166, 26, 11),
    ]


def _claymore(rng: Rng) -> list[str]:
    quatrefoil = around(4, circle(0, -3.6, 2.6, "none", stroke=BRASS.light, stroke_width=1.7))
    quillon = solid("M0 -5L40 12L38 16L0 6Z", BRASS, depth=1.5) + placed(44, 16, quatrefoil)
    plaid = "M122 36C146 22 160 50 196 32L188 44L202 50C166 66 148 36 122 43Z"
    green = Tones("#9cd8a8", "#2c7458", "#12302c")
    sett = line("M140 20v50M158 20v50M176 20v50M122 39C148 28 162 58 196 42", BRASS.mid, 1.4)
    sword = placed(
        120,
        56,
        on_card(blade("M-11 0H11L8 124H-8Z", line("M0 14V80", IRON.mid, 3))),
        in_battle(blade("M-11 0H11L8 150L0 172L-8 150Z", line("M0 14V80", IRON.mid, 3))),
        placed(0, -38, grip(36, 4.6, BARK)),
        mirrored(quillon),
        solid(symmetric("M0 -7L7 -5L6 6L3 10L0 24"), BRASS, depth=1.5),
        solid(oval(0, -42, 8, 7.5), BRASS, depth=2),
        rivet(0, -42, 3, SCARLET),
    )
    return [
        at.clouded_sky(rng, at.BLOOD),
        glow(120, 84, 120, "#ff6040", 0.8),
        circle(120, 84, 60, fade("#b02830", "#e8583c", "#ffa060")),
        path(oval(96, 98, 14, 10) + oval(148, 108, 10, 7), "#a02430", opacity=0.18),
        birds(rng, (180, 62, 228, 104), 4, INK),
        at.hills(rng, at.BLOOD, 126),
        held(solid(plaid, green, sett, depth=2), sword, grip=(120, 34), heading=90),
        at.flat_rock(rng, 120, 160, 0.8, Tones("#f08860", "#4c2c40", "#1a0e1e")),
        at.turf(rng, at.BLOOD, 176),
        glint(111, 98, 9),
    ]


def _sling(rng: Rng) -> list[str]:
    whirl = tapered([(160, 124), (110, 178), (36, 160), (8, 100)], 20)
    cradle = "M-13 -44C-30 -40 6 -26 4 0C6 26 -30 40 -13 44C22 40 38 22 38 0C38 -22 22 -40 -13 -44Z"
    seam = path("M0 -35C38 -24 38 24 0 35", stroke=IVORY.mid, stroke_dasharray="3 2.4")
    pebble = Tones("#ffffff", "#9ca4b8", "#404660")
    sling = group(
        rope("M-15 -41Q-60 -28 -104 0", LEATHER, 4.4),
        rope("M-15 41Q-60 22 -104 0", LEATHER, 4.4),
        rope(oval(-117, 0, 12, 9), LEATHER, 4.4),
        solid("M-104 0Q-100 20 -84 34l0 -8l8 3l-2 -8l7 -1Q-90 12 -100 -2Z", SCARLET, depth=2),
        rivet(-103, 0, 5, SCARLET),
        solid(oval(2, 0, 24, 38), BARK),
        loaded(
            solid(
                "M-30 -8L-20 -24L2 -28L22 -10L20 18L-4 28L-26 16Z",
                pebble,
                path("M-32 -8L-20 -26L4 -30L-6 -10L-16 6Z", "#ffffff", opacity=0.5),
                line("M-16 6L-4 28M-6 -10L10 -4", pebble.dark, 0.9),
            )
        ),
        solid(cradle, LEATHER, seam),
        rivet(-13, -40, 3, BRASS),
        rivet(-13, 40, 3, BRASS),
    )
    return [
        at.clouded_sky(rng, at.NOON),
        cloud(rng, 48, 112, 110, "#ffffff", "#a8d4d0"),
        at.hills(rng, at.NOON, 128),
        path(whirl, across("#ffffff00", "#ffffffa0")),
        line("M160 156Q110 184 50 164M104 134Q70 140 44 122", "#ffffff", 1, 0.6),
        held(
            placed(154, 108, sling, turn=38, scale=0.98),
            grip=(65, 39),
            heading=218,
            loaded_heading=38,
        ),
        glint(148, 82, 7),
    ]


def _yew_bow(rng: Rng) -> list[str]:
    yew = Tones("#ffe0a0", "#d07c38", "#642a1c")
    limb = group(
        solid(
            tapered([(30, 0), (30, -34), (4, -68), (-10, -82), (-6, -94)], 8.4, 3.2),
            yew,
            line("M34 0Q34 -40 6 -68", IVORY.mid, 3),
            depth=2,
        ),
        rod("M-8 -86L-6 -95", IVORY, 4),
        loaded(line("M-8 -85L-52 0", IVORY.light, 2)),
        slack(line("M-8 -85V0", IVORY.light, 2)),
    )
    bow = group(
        limb,
        group(limb, transform="scale(1 -1)"),
        placed(30, -14, grip(28, 9, BARK)),
        loaded(placed(-54, 0, arrow(122))),
    )
    return [
        at.clouded_sky(rng, at.STORM),
        glow(130, 70, 150, "#e8f4a0"),
        rays(rng, 190, 0, 230, "#f0f8c0", 0.3),
        at.pinewood(rng, at.STORM),
        at.turf(rng, at.STORM, 172),
        glow(120, 100, 100, "#e8f4a0", 0.55),
        held(placed(116, 92, bow, turn=-24, scale=0.92), grip=(141, 81), heading=-114),
        motes(rng, (20, 50, 230, 160), 12, "#e8f090"),
        glint(184, 61, 8),
    ]


def _woodaxe(rng: Rng) -> list[str]:
    furrows = "".join(
        data("M", x, "128q", rng.uniform(-4, 4), 26, (x - 106) / 5, 54) for x in range(58, 160, 8)
    )
    rings = "".join(oval(106, 130, r, r * 0.26) for r in range(8, 52, 8))
    head = solid(
        "M-13 -16H13L12 10Q14 30 32 42Q4 60 -28 50Q-12 30 -13 10Z",
        IRON,
        path("M-30 41Q2 48 26 33L40 50L0 70L-34 56Z", across("#ffffff", STEEL.mid)),
        line("M-13 10H12", IRON.dark, 1),
        line("M0 17l4 6l-4 6l-4 -6Z", STEEL.mid, 1),
        depth=2.4,
    )
    haft = solid(
        "M-20 -8L30 -8C60 -10 84 -2 110 -10L116 4C86 12 60 1 30 4H-20Z",
        WOOD,
        line("M16 -3Q50 -5 72 -2", WOOD.dark, 0.6),
        line("M80 -9v20M86 -9v20M92 -9v20M98 -10v20", SCARLET.mid, 4.6),
        depth=2.4,
    )
    frost = at.MIST._replace(sky=("#486c9c", "#a0b4d0", "#f4d4c8", "#fff0d8"), haze="#98acc4")
    chip = solid("M0 0l12 -4l-3 6Z", WOOD, depth=0.6)
    chips = (52, 104, 30), (62, 84, 100), (156, 110, -30), (170, 98, 60)
    return [
        at.clouded_sky(rng, frost, 120),
        sun(178, 84, 10, "#ffe0c0"),
        at.pinewood(rng, frost),
        solid("M54 130H158Q158 162 178 180H32Q56 162 54 130Z", BARK, line(furrows, BARK.dark, 2)),
        solid(oval(106, 130, 52, 14), WOOD, line(rings, WOOD.mid, 0.8), fill="#f0c888", depth=1),
        line("M70 136L148 124", BARK.dark, 2),
        # The blade is cut off where it enters the wood.
        inside(
            "M0 0H240V110L0 147Z",
            held(
                placed(90, 78, haft, head, turn=-16, scale=1.2),
                grip=(195, 45),
                heading=164,
                mirror=True,
            ),
        ),
        *(placed(x, y, chip, turn=turn) for x, y, turn in chips),
        at.turf(rng, frost, 178),
        glint(78, 130, 8),
    ]


def _pot_lid(rng: Rng) -> list[str]:
    def dent(x: float, y: float, r: float) -> str:
        hollow = path(oval(0, 0, r, r * 0.7), fade(IRON.dark + "d0", IRON.mid + "60", "#ffffffa0"))
        return placed(x, y, hollow, turn=-35)

    rim = "M-66 0A66 66 0 0 1 22 -62L27 -52L38 -54A66 66 0 1 1 -66 0Z"
    lid = group(
        solid(rim, STEEL, fill=fade(STEEL.mid, IRON.mid), depth=2),
        solid(
            oval(0, 0, 54, 54),
            STEEL,
            glow(-22, -24, 44, "#ffffff", 0.8),
            glow(20, 50, 44, "#ff9040", 0.6),
            line(oval(0, 0, 35, 35), IRON.dark, 1.2, 0.6),
            line(oval(1, 1, 35, 35), "#ffffff", 0.7, 0.6),
            *(dent(*where) for where in ((-30, 24, 12), (24, -30, 10), (30, 28, 7))),
            line("M-34 -14l22 -24M-28 -12l20 -21M-4 34l14 12", IRON.mid, 0.8),
            fill=halo(STEEL.mid, "#8c9ab4", IRON.mid),
            depth=5,
        ),
        line("M-20 9Q4 4 24 9", INK, 7, 0.35),
        mirrored(rivet(23, 5, 6, IRON)),
        rod("M-23 4C-24 -19 24 -19 23 4", IRON, 5),
        rod("M-11 -12H11", WOOD, 10),
    )
    return [
        at.rough_wall(rng, "#24101c", "#e8783c"),
        at.table(rng, 148, "#ffb060"),
        held(placed(118, 92, lid, turn=-12), grip=(118, 92)),
        placed(222, 36, arrow(52), turn=152),
        glint(160, 68, 14, "#ffc060"),
        motes(rng, (150, 30, 210, 110), 10, "#ffb050"),
    ]


def _antler_helm(rng: Rng) -> list[str]:
    tines = (
        tapered([(40, -34), (30, -48), (32, -66)], 3.6),
        tapered([(54, -42), (76, -40), (86, -56)], 3.8),
        tapered([(61, -58), (48, -70), (47, -86)], 3.2),
        tapered([(64, -66), (76, -72), (80, -86)], 2.8),
        tapered([(22, -16), (44, -34), (68, -50), (62, -98)], 6),
    )
    antler = group(*(solid(tine, IVORY, depth=1.6) for tine in tines))
    dome = symmetric("M0 -44C24 -40 36 -22 36 2L39 38L14 56L10 30L0 30")
    helm = group(
        mirrored(antler, rod("M27 -28L35 -17", BRASS, 5)),
        solid(dome, IRON, glow(-14, -22, 26, "#e8f4ff", 0.8), depth=6),
        path(symmetric("M0 6L27 5Q27 20 12 22L12 52L0 50"), INK),
        solid("M-37 -6Q0 -14 37 -6V4Q0 -3 -37 4Z", BRASS, depth=1.6),
        solid(symmetric("M0 -48L4 -43L4 8L6 28L0 34"), BRASS, depth=1.2),
        mirrored(*(rivet(x, y, 1.6, BRASS) for x, y in ((13, -5), (26, -3), (31, 33), (20, 43)))),
        mirrored(line("M22 32c-4 -6 6 -9 8 -3", BRASS.mid, 0.9)),
    )
    return [
        at.clouded_sky(rng, at.TEAL),
        moon(120, 66, 40, "#a8e8d8"),
        at.hills(rng, at.TEAL),
        at.flat_rock(rng, 120, 158, 1, STONE),
        held(placed(120, 106, helm), grip=(120, 102)),
        at.turf(rng, at.TEAL, 178),
        motes(rng, (10, 90, 230, 170), 9, "#a8f4d0"),
    ]


drawings = STILL_LIFE.series(
    "highlands", _notched_sword, _claymore, _sling, _yew_bow, _woodaxe, _pot_lid, _antler_helm
)
