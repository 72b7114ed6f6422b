import numpy as np
import pytest
import soundfile

from game.content.decks import shelf
from game.dev.bake import ASSETS
from game.dev.sound import ogg, songs, studio, tunes
from game.dev.sound.waves import RATE, clock
from game.ui.sound.audio import VOICES
from game.ui.sound.sounds import MUSIC_PEAK, PEAK, Sound, Tune, melody_file


@pytest.mark.slow
def test_no_baked_sound_is_stale_or_orphaned():
    sources = studio.recordings()
    stale = [file for file, render in sources.items() if not ogg.holds(render(), ASSETS / file)]
    assert not stale, "run: python -m game.dev.bake"
    on_disk = set((ASSETS / "sound").rglob("*.*"))
    assert on_disk == {ASSETS / file for file in sources}
    assert sum(path.stat().st_size for path in on_disk) < 5_000_000


def test_a_changed_sound_is_stale_but_a_rounding_error_is_not(tmp_path):
    wave, path = studio.render(Sound.COIN), tmp_path / "coin.ogg"
    assert not ogg.holds(wave, path)
    ogg.write(wave, path)
    assert ogg.holds(wave.astype(np.float32) + 1e-9, path)
    assert not ogg.holds(wave * 1.01, path)
    assert not ogg.holds(np.roll(wave, 1), path)


def test_loudness_is_in_decibels_and_discounts_bass():
    middle, bass = (np.sin(2 * np.pi * pitch * clock(0.5)) for pitch in (500, 60))
    assert studio.loudness(middle) == pytest.approx(-3, abs=0.5)
    assert studio.loudness(middle / 10) == pytest.approx(-23, abs=0.5)
    assert studio.loudness(bass) < -9


LEVELS = {sound.file: level for sound, (_, level) in studio.RECIPES.items()}
LEVELS |= {melody_file(song): studio.PLAIN for song in songs.MELODIES}


@pytest.mark.parametrize("file", LEVELS)
def test_a_baked_sound_is_clean_and_at_its_level(file):
    wave, rate = soundfile.read(ASSETS / file)
    assert rate == RATE
    assert abs(wave).max() <= PEAK <= (1 - MUSIC_PEAK) / sum(VOICES), "all at once must not clip"
    assert max(abs(wave[:32]).max(), abs(wave[-32:]).max()) < 0.002, "a click"
    assert abs(wave.mean()) < 0.0005, "a DC offset"
    assert studio.loudness(wave) == pytest.approx(LEVELS[file], abs=1)


def test_every_song_has_a_short_melody_of_its_own():
    cards = (card for name in shelf.BUILT_IN for card in shelf.load(name).cards)
    assert {card.picture or card.id for card in cards if card.kind == "song"} == set(songs.MELODIES)
    assert len({each.line for each in songs.MELODIES.values()}) == len(songs.MELODIES)
    assert all(soundfile.info(ASSETS / melody_file(song)).duration < 4 for song in songs.MELODIES)


def click_at_the_seam(wave):
    """The sharpest corner where the end meets the start, over the tune's own sharpest."""
    corners = abs(np.diff(np.roll(wave, 8, axis=0), 2, axis=0)).max(axis=1)
    return corners[:16].max() / np.percentile(corners[16:], 99.9)


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_quiet_and_loops_without_a_click_or_a_gap(tune):
    wave, rate = soundfile.read(ASSETS / tune.file)
    assert rate == RATE and len(wave) > 40 * RATE
    assert abs(wave).max() <= MUSIC_PEAK
    assert 10 * np.log10(np.mean(wave**2)) == pytest.approx(tunes.LEVEL, abs=1)
    assert click_at_the_seam(wave) < 1.5
    assert max(click_at_the_seam(wave[:-cut]) for cut in (5000, 9000)) > 3, "a bad loop must show"
    assert min(wave[:2048].std(), wave[-2048:].std()) > 0.1 * wave.std()
