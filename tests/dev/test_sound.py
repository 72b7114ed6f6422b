import numpy as np
import pytest
import soundfile

from game.dev.bake import ASSETS
from game.dev.sound import ogg, studio
from game.dev.sound.waves import RATE, clock
from game.ui.audio import VOICES
from game.ui.sounds import PEAK, Sound


def test_no_baked_sound_is_stale_or_orphaned():
    stale = [each.name for each in Sound if not ogg.holds(studio.render(each), ASSETS / each.file)]
    assert not stale, "run: python -m game.dev.bake"
    on_disk = set((ASSETS / "sound").iterdir())
    assert on_disk == {ASSETS / each.file for each in Sound}
    assert sum(path.stat().st_size for path in on_disk) < 1_000_000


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


@pytest.mark.parametrize("sound", Sound, ids=lambda sound: sound.name)
def test_a_baked_sound_is_clean_and_at_its_level(sound):
    wave, rate = soundfile.read(ASSETS / sound.file)
    assert rate == RATE
    assert abs(wave).max() <= PEAK <= 1 / sum(VOICES), "every voice at once must not clip"
    assert max(abs(wave[:32]).max(), abs(wave[-32:]).max()) < 0.002, "a click"
    assert abs(wave.mean()) < 0.0005, "a DC offset"
    assert studio.loudness(wave) == pytest.approx(studio.RECIPES[sound][1], abs=1)
