import wave

import numpy as np
import pytest

from build.sounds import RATE, pluck, sounds
from game import ASSETS

SOUNDS = sounds()


def recorded(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32767


def spectrum(samples):
    return np.fft.rfftfreq(len(samples), 1 / RATE), np.abs(np.fft.rfft(samples)) ** 2


def test_the_folder_holds_these_sounds_and_is_small():
    files = list((ASSETS / "sounds").glob("*.wav"))
    assert {file.stem for file in files} == set(SOUNDS)
    assert sum(file.stat().st_size for file in files) < 150_000


@pytest.mark.parametrize("name", SOUNDS)
def test_a_file_is_what_the_maker_makes(name):
    """If not, run `python -m build.sounds`. Platforms may round a sine differently."""
    assert np.abs(recorded(name) - SOUNDS[name]).max() < 2 / 32767


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_soft_has_no_click_and_suits_a_small_speaker(name):
    samples = recorded(name)
    assert 0.1 < np.abs(samples).max() < 0.51
    assert abs(samples[0]) < 0.002
    assert np.abs(samples[-20:]).max() < 0.002
    assert abs(samples.mean()) < 0.005
    pitches, power = spectrum(samples)
    assert power[(pitches > 250) & (pitches < 5000)].sum() > 0.9 * power.sum()


@pytest.mark.parametrize(("note", "pitch"), [("A4", 440), ("D5", 587.3), ("F#5", 740)])
def test_the_strings_are_in_tune(note, pitch):
    pitches, power = spectrum(pluck(note, 0.2))
    assert pitches[power.argmax()] == pytest.approx(pitch, abs=1)
