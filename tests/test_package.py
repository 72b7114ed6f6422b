from game.package import data_files
from game.ui.drawing.text import font_path
from game.ui.theme import Face


def test_the_executable_gets_the_assets_fonts_and_licences_but_no_sources():
    shipped = {f"{folder}/{path.name}": path for path, folder in data_files()}
    assert {
        "assets/saga/components.toml",
        "assets/decks/highlands/deck.toml",
        "assets/decks/highlands/figures/minstrel.webp",
        "licences/charset-normalizer/LICENSE",
        "licences/imagesize/LICENSE.rst",
        "licences/Cinzel/LICENSE",
        "licences/Fira Sans/LICENSE",
    } <= set(shipped)
    assert set(map(font_path, Face)) <= set(shipped.values())
    assert not any(name.endswith(".svg") for name in shipped)
