from game.dev import bake
from game.dev.art.svg import Drawing, circle


def test_no_baked_picture_is_stale_or_orphaned():
    drawings = list(bake.drawings())
    stale = [drawing.name for drawing in drawings if bake.is_stale(drawing)]
    assert not stale, "run: python -m game.dev.bake"
    on_disk = {path for path in bake.ASSETS.rglob("*") if path.suffix in (".svg", ".webp")}
    assert on_disk == {
        bake.source_of(each).with_suffix(end) for each in drawings for end in (".svg", ".webp")
    }


def test_a_picture_baked_from_other_source_is_stale(tmp_path):
    red, blue = (Drawing("dot", 8, 8, circle(4, 4, 3, colour)) for colour in ("red", "blue"))
    bake.bake(red, tmp_path)
    assert not bake.is_stale(red, tmp_path)
    bake.source_of(red, tmp_path).write_text(blue.svg, "utf-8")
    assert bake.is_stale(red, tmp_path)
    assert bake.is_stale(blue, tmp_path)
