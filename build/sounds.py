"""Synthesizes the game's sounds into assets/sounds/. Run `python -m build.sounds`.

Cards are filtered noise and a soft knock. Everything else is a gusli, plucked in D major so that
sounds which overlap still agree. Notes stay above 290 Hz, where a phone's speaker can play them.
"""

import struct
import wave
from math import exp, pi, sin
from pathlib import Path
from random import Random

from game import ASSETS

RATE = 22_050

Samples = list[float]


def _times(seconds: float) -> list[float]:
    return [n / RATE for n in range(round(seconds * RATE))]


def pluck(note: str, ring: float) -> Samples:
    """A string, such as "F#5", that falls to a third in `ring` seconds. Its overtones die sooner."""
    semitones = "C D EF G A B".index(note[0]) + note.count("#") + 12 * int(note[-1]) - 57
    pitch = 440 * 2 ** (semitones / 12)
    overtones = ((1, 1), (2, 0.42), (3, 0.2), (4, 0.07), (5, 0.04))
    return [
        (1 - exp(-t / 0.002))
        * sum(level * sin(2 * pi * n * pitch * t) * exp(-t * n**0.8 / ring) for n, level in overtones)
        for t in _times(6 * ring)
    ]


def knock(pitch: float, ring: float) -> Samples:
    """Wood under cloth: two modes that are not in tune with each other."""
    return [
        (1 - exp(-t / 0.0008))
        * (sin(2 * pi * pitch * t) * exp(-t / ring) + 0.4 * sin(2 * pi * 2.3 * pitch * t) * exp(-2 * t / ring))
        for t in _times(7 * ring)
    ]


def slide(seconds: float, start: float, end: float, swell: float) -> Samples:
    """Card on card: a band of noise that glides from `start` to `end` Hz, loudest `swell` of the way through."""
    random = Random(1).random
    low = band = smooth = 0.0
    samples = []
    for t in _times(seconds):
        part = t / seconds
        tuning = 2 * sin(pi * (start + (end - start) * part) / RATE)
        low += tuning * band
        band += tuning * (2 * random() - 1 - low - 0.9 * band)
        smooth += 0.35 * (band - smooth)  # takes off the hiss
        samples.append(smooth * min(part / swell, (1 - part) / (1 - swell)) ** 2)
    return samples


def mix(seconds: float, peak: float, *parts: tuple[float, float, Samples]) -> Samples:
    """Adds up (start, level, samples), fades the last third so that nothing clicks, and scales to `peak`."""
    total = [0.0] * round(seconds * RATE)
    for start, level, samples in parts:
        for n, sample in zip(range(round(start * RATE), len(total)), samples, strict=False):
            total[n] += level * sample
    faded = [sample * sin(pi / 2 * min(1, 3 - 3 * (n + 1) / len(total))) ** 2 for n, sample in enumerate(total)]
    gain = peak / max(map(abs, faded))
    return [gain * sample for sample in faded]


def _tune(notes: str, step: float, ring: float, start: float = 0) -> list[tuple[float, float, Samples]]:
    return [(start + n * step, 1, pluck(note, ring)) for n, note in enumerate(notes.split())]


def sounds() -> dict[str, Samples]:
    """The oftener a sound is heard, the shorter and quieter it is."""
    return {
        "deal": mix(0.08, 0.26, (0, 1, slide(0.06, 1900, 1200, 0.3)), (0.035, 0.15, knock(380, 0.008))),
        "draw": mix(0.14, 0.26, (0, 1, slide(0.14, 1000, 2400, 0.55))),
        "select": mix(0.04, 0.2, (0, 1, knock(760, 0.007))),
        "discard": mix(0.11, 0.38, (0, 1, slide(0.055, 2200, 1200, 0.6)), (0.035, 0.6, knock(310, 0.014))),
        "meld": mix(0.29, 0.36, (0, 1.2, slide(0.04, 2000, 1200, 0.4)), *_tune("D5 F#5 A5", 0.05, 0.08)),
        "bank": mix(0.39, 0.42, (0, 0.7, knock(310, 0.014)), *_tune("D5 F#5 A5 D6", 0.055, 0.11)),
        "take": mix(0.34, 0.42, (0, 2, slide(0.1, 900, 2600, 0.7)), *_tune("B4 F#5 B5", 0.045, 0.1, 0.06)),
        "turn": mix(0.3, 0.24, *_tune("A4 D5", 0.085, 0.1)),
        "refuse": mix(0.17, 0.3, (0, 1, knock(370, 0.018)), (0.075, 1, knock(294, 0.022))),
        "count": mix(0.05, 0.16, (0, 1, pluck("D6", 0.014))),
        "win": mix(0.86, 0.5, *_tune("A4 D5 F#5 A5 B5", 0.075, 0.11), *_tune("D5 F#5 A5 D6", 0.014, 0.22, 0.39)),
        "lose": mix(0.58, 0.3, *_tune("F#5 D5", 0.13, 0.12), *_tune("F#4 B4", 0.015, 0.17, 0.26)),
    }


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *(round(32767 * sample) for sample in samples)))


if __name__ == "__main__":
    write(ASSETS / "sounds")
