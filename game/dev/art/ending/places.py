"""What is left of the cave, the abbey, home and the village."""

from game.core.rng import Rng
from game.dev.art.cast.crowd import ADULTS, CHILDREN
from game.dev.art.cast.siblings import hair_bow
from game.dev.art.ending.ground import PAPER_PLACE, dawn_sky, last_ground, worn_scene
from game.dev.art.ending.props import chair
from game.dev.art.kit.paint import INK, Tones, fade, glow, line, sheer
from game.dev.art.kit.props.fixtures import boulder, cottage, masonry
from game.dev.art.kit.scenery import stage
from game.dev.art.kit.scenery.paper import adrift, piece, strand
from game.dev.art.kit.scenery.terrain import crag
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import arch, data, oval, polar, polyline, roughened, through, winding
from game.dev.art.kit.strokes import dashed
from game.dev.art.kit.svg import group, path, placed


def _cave_mouth(rng: Rng) -> str:
    rock = Tones("#f0b898", "#98647c", "#402c54")
    mouth = (
        through(
            roughened(
                rng,
                [(262, 226), (274, 170), (304, 128), (334, 120), (366, 164), (382, 226)],
                0.14,
                2,
            )
        )
        + "Z"
    )
    return worn_scene(
        rng,
        [(10, 90, 270, 170), (660, 10, 130, 110)],
        "#786450",
        dawn_sky(rng, (520, 140), "#94507c", "#f0987c", "#ffe0a4"),
        stage.peaks(rng, [(60, 80), (150, 110)], "#7c5480", "#f8c0a0"),
        adrift(rng, "#f8c0a0", (500, 80, 50), (586, 176, 76)),
        line(
            "M190 196Q120 190 140 170T70 150T90 124M184 204Q100 198 124 174T56 152T86 124",
            "#54405c",
            1.2,
        ),
        last_ground(rng, "#84804c"),
        crag(
            rng,
            polyline("130 226, 196 140, 250 104, 290 52, 350 44, 400 104, 446 150, 490 226"),
            226,
            rock,
            24,
        ),
        line(mouth, "#402c54", 14, 0.5),
        path(mouth, fade("#0c0818", "#241430")),
        glow(322, 214, 44, "#f89838", 0.5),
        *(
            line(data("M", 322 - r, "226a", r, r * 1.7, "0 0 1", r * 2, 0), "#d8a088", 0.8, 0.5)
            for r in (16, 28, 40)
        ),
        path(
            winding([(322, 224, 40), (300, 246, 44), (380, 280, 60), (300, 360, 100)]),
            "#d8b084",
            fill_opacity=0.7,
        ),
        boulder(rng, 244, 234, 56, 30, rock),
        boulder(rng, 408, 236, 46, 24, rock),
    )


def _the_chair(rng: Rng) -> str:
    stone = Tones("#f8dcc0", "#a88c9c", "#54406c")
    piers = (
        masonry(
            rng,
            data("M", x, "222V", top, "l10 -8l4 10l12 -4V222Z"),
            (x, top - 10, x + 28, 222),
            stone,
            11,
        )
        for x, top in ((150, 70), (464, 96), (50, 50), (566, 40))
    )
    ribs = arch(320, 222, 288, 216) + arch(113, 222, 74, 170) + arch(528, 222, 76, 170)
    rose = oval(320, 96, 66, 66) + "".join(
        oval(*polar(320, 96, 49, turn), 12, 12) for turn in range(0, 360, 30)
    )
    return worn_scene(
        rng,
        [(20, 50, 230, 200), (620, 50, 230, 200)],
        "#786088",
        dawn_sky(rng, (320, 96), "#64488c", "#d888a0", "#ffe0b0"),
        adrift(rng, "#f0b8b0", (226, 176, 46), (420, 160, 36)),
        dashed(ribs, "#6c4c78", 5, 12, 2),
        line(rose, "#fff8e0", 1.2, 0.8),
        stage.flagstones(rng, Tones("#c898a0", "#604868", "#241c38")),
        *piers,
        path("M256 232H384L450 330H190Z", fade(sheer(INK, 0.45), sheer(INK))),
        placed(320, 234, chair(), hair_bow(31, -60, 0.75, -12), scale=1.12),
    )


def _doorpost(rng: Rng) -> str:
    wood = "#a06c40"
    marks = "".join(
        data("M297", y, "h14") for y in (206, 196, 184, 172, 156, 138, 120, 102, 88)
    ) + "".join(data("M317", y, "h12") for y in (210, 200, 190, 178))
    house = (
        "M130 222V96L250 20L420 60L520 110V222M130 96L110 108M250 20L306 48M170 130h60v50h-60Z"
        "M200 130v50M170 155h60M410 222V76H332M396 222V90H332M446 132h44v46h-44ZM468 132v46"
        "M440 70V34h24v48"
    )
    return worn_scene(
        rng,
        [(0, 60, 190, 190), (640, 40, 170, 170)],
        "#886848",
        dawn_sky(rng, (372, 150), "#c0684c", "#f4b068", "#fff0b8"),
        stage.wide_ridge(rng, (170, 150, 186, 196, 160, 176), "#c88078", "#ffdca8"),
        adrift(rng, "#f8c898", (70, 110, 70), (580, 90, 60)),
        last_ground(rng, "#94884c"),
        line(house, "#fff8e0", 3, 0.4),
        line(house, "#6c4c54", 1, 0.8),
        masonry(
            rng,
            "M226 230V212H244V194H262V172H280V150H296V230Z",
            (226, 148, 296, 230),
            Tones("#ffe8c0", "#c0a088", "#68485c"),
            11,
        ),
        piece("M284 226H414L424 240H274Z", "#b8a090"),
        form(
            "M294 230V52L302 60L308 44L316 58L324 50L332 64V230Z",
            wood,
            line("M302 60v20M324 60q-4 30 2 56M314 84V224", "#60381c", 0.9),
            line(marks, "#3c2014", 3.4),
            line(marks, "#f0cc94", 1.4),
            depth=5,
        ),
        glow(324, 116, 26, "#ffffff", 0.9),
        line("M316 116h16", "#ffffff", 2.6),
        hair_bow(334, 178, 1.1, -14),
        line("M340 238l5 -2M350 241h5M330 242l4 1", "#ffe8c0", 1.6),
    )


def _village_green(rng: Rng) -> str:
    ring = (
        (226, 216, 0),
        (262, 212, 1),
        (382, 212, 3),
        (410, 216, 4),
        (186, 228, 5),
        (462, 226, 6),
        (246, 240, 2),
    )
    pump = (
        piece("M312 222V176H326V222Z", "#48645c")
        + strand("M312 186h-12v8M326 178q20 -4 24 22", "#48645c", 3)
        + piece("M308 177L319 164L330 177ZM290 216H340V228H290Z", "#a8a098")
    )
    bunting = "M110 96Q214 150 319 84Q424 150 530 96"
    flags = (
        placed(
            319 + side * at * 26,
            84 + at * 17.6 - at**2 * 2.02,
            piece("M-7 0H7L0 17Z", ("#e8484c", "#ffd050", "#48a0d0")[at % 3]),
            turn=side * (30 - at * 7),
        )
        for side in (-1, 1)
        for at in range(1, 8)
    )
    houses = (
        placed(x, 214, cottage(), scale=size)
        for x, size in ((60, 2.8), (160, 2), (486, 2.1), (586, 2.9))
    )
    return worn_scene(
        rng,
        [(50, 130, 210, 130), (590, 130, 210, 130)],
        "#48683c",
        dawn_sky(rng, (270, 120), "#5c8cac", "#c0d4b8", "#fff0b8"),
        stage.wide_ridge(rng, (190, 176, 160, 184, 170, 190), "#88a898", "#e8e8b8"),
        *houses,
        last_ground(rng, "#68984c"),
        strand("M319 170V70", "#f0e0c8", 3),
        line(bunting, "#54404c", 1),
        *flags,
        pump,
    ) + group(
        *(
            placed(
                x,
                y,
                ADULTS[at].drawn(
                    "clasp clasp" if at % 2 else "down down", "still", (320 - x) / 12, "open"
                ),
                scale=(y - 120) / 150,
            )
            for x, y, at in ring
        ),
        placed(392, 242, CHILDREN[0].drawn("out down", "still", -8, "open"), scale=0.8),
    )


drawings = PAPER_PLACE.series("ending", _cave_mouth, _the_chair, _doorpost, _village_green)
