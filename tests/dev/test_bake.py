from game.dev import bake
from game.dev.art.kit.svg import Drawing, circle

RED, BLUE = (Drawing("dot", 8, 8, circle(4, 4, 3, colour)) for colour in ("red", "blue"))


def test_no_baked_picture_is_stale_or_orphaned():
    drawings = list(bake.drawings())
    stale = [drawing.name for drawing in drawings if bake.is_stale(drawing)]
    assert not stale, "run: python -m game.dev.bake"
    assert not bake.orphans(drawings), "nothing draws these: delete them"
    assert len({drawing.name for drawing in drawings}) == len(drawings)


def test_a_picture_is_stale_until_it_is_baked_from_its_present_source(tmp_path):
    assert bake.is_stale(RED, tmp_path)
    bake.bake(RED, tmp_path)
    assert not bake.is_stale(RED, tmp_path)
    assert bake.is_stale(BLUE, tmp_path)


def test_baking_leaves_only_a_webp_which_is_an_orphan_once_nothing_draws_it(tmp_path):
    bake.bake(RED, tmp_path)
    files = {path for path in tmp_path.rglob("*") if path.is_file()}
    assert files == {tmp_path / "art" / "dot.webp"}
    assert not bake.orphans([RED], tmp_path)
    assert bake.orphans([RED._replace(name="spot")], tmp_path) == files


def test_the_svg_of_chosen_pictures_can_be_written_out(tmp_path, monkeypatch):
    monkeypatch.setattr(bake, "drawings", lambda prefixes: [RED] * (prefixes == ["do"]))
    bake.main(["do", "--svg", str(tmp_path)])
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == {
        "dot.svg": RED.svg
    }
