import gc
import shutil
import weakref

import pygame
import pytest
from PIL import Image

from game.cli.main import main
from game.content.decks import pictures, shelf
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.pages import book
from game.ui.drawing import pictures as surfaces
from game.ui.drawing.canvas import Canvas
from game.ui.rigs.figure import Figure
from tests.paths import EXAMPLE


@pytest.fixture
def folder(tmp_path):
    copy = shutil.copytree(EXAMPLE, tmp_path / "mine")
    for inner in ("pictures", "figures"):
        (copy / inner).mkdir()
    return copy


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "PPM"])
def test_the_limit_holds_whatever_a_file_is_named(form, folder, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PICTURE_PIXELS", 40 * 30)
    for name, height in (("fits", 30), ("over", 31)):
        Image.new("RGB", (40, height)).save(folder / "pictures" / f"{name}.png", form)
    deck = shelf.load(str(folder))
    assert shelf.picture(deck, "pictures", "fits")
    assert shelf.picture(deck, "pictures", "over") is None


def test_check_deck_names_each_picture_that_is_left_out_and_passes_the_deck(folder, capsys):
    Image.new("1", (8160, 6144)).save(folder / "pictures" / "phone.png")
    Image.new("1", (7300, 7300)).save(folder / "pictures" / "map.png")
    Image.new("1", (70_000, 1)).save(folder / "figures" / "ribbon.png")
    Image.new("RGB", (4, 4)).save(folder / "pictures" / "other.png", "PCX")
    svg = '<svg viewBox="0 0 9000 9000"><rect width="1" height="1"/></svg>'
    (folder / "pictures" / "vector.png").write_text(svg)
    (folder / "pictures" / "._map.png").write_text("left by macOS")
    assert main(["check-deck", str(folder)]) == 0
    out, error = capsys.readouterr()
    assert out.startswith("Gull Point plays without 4 of its pictures.")
    named = [line.partition(":")[0] for line in error.splitlines()]
    assert named == [f"pictures/{n}.png" for n in ("map", "other", "vector")] + [
        "figures/ribbon.png"
    ]
    assert "7,300 by 7,300 pixels, and the limit is 52,000,000" in error


def test_a_huge_picture_gives_way_to_the_stand_in_without_being_decoded(folder, monkeypatch):
    deck = shelf.load(str(folder))
    Image.new("1", (7300, 7300)).save(huge := folder / "pictures" / "map.png")
    for inner in ("pictures", "figures"):
        shutil.copy(huge, folder / inner / f"{deck.hero.id}.png")
    names = "picture-hero", "figure-hero", "picture-map"
    stand_ins = [surfaces.original(f"spell/{name}") for name in names]
    monkeypatch.setattr(pygame.image, "load", lambda *_: pytest.fail("it was decoded"))
    (folder / "figures" / f"{deck.hero.id}.rig").write_text("not a rig")
    assert [gallery.picture(deck, deck.hero), gallery.extra(deck, "map", "map")] == stand_ins[::2]
    assert gallery.figure(deck, deck.hero).rig == Figure.flat(stand_ins[1], 1).rig


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L", "keyed"])
def test_a_large_picture_is_kept_small_with_its_colour_and_transparency(mode, folder):
    deck = shelf.load(str(folder))
    image = Image.new("RGBA", (2048, 64), (0, 0, 0, 0))
    image.paste("white", (0, 0, 1024, 64))
    key = {"transparency": (0, 0, 0)} if mode == "keyed" else {}
    image.convert("RGB" if key else mode).save(folder / "figures" / f"{deck.hero.id}.png", **key)
    figure = gallery.figure(deck, deck.hero)
    (part,) = figure.pictures
    assert part.height == 32 and min(part.get_at((9, 9))) > 250
    assert part.width == pytest.approx(1024 if mode in ("RGB", "L") else 512, abs=1)


def test_a_page_that_was_shown_does_not_keep_its_whole_picture():
    canvas, plate = Canvas(pygame.Surface((1280, 720))), surfaces.blank((64, 48))
    book.draw_plate(canvas, plate, book.LEFT)
    kept = weakref.ref(plate)
    del plate
    gc.collect()
    assert kept() is None
