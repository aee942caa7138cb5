#!/usr/bin/env python3
"""Writes the game's sounds, as WAV files beside this script."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 16000
# Each partial is a multiple of the pitch, and its loudness.
WOOD = ((1.0, 1.0), (2.76, 0.45), (5.4, 0.15))
BELL = ((1.0, 1.0), (2.0, 0.3), (3.0, 0.1))
REED = ((1.0, 1.0), (3.0, 0.5), (5.0, 0.3), (7.0, 0.15))


class Note(NamedTuple):
    start: float
    seconds: float
    hertz: float
    timbre: tuple[tuple[float, float], ...]
    loudness: float = 0.3


# They differ in rhythm as well as in pitch, and are short enough not to mask speech.
SOUNDS = {
    "step": [Note(0, 0.09, 520, WOOD)],
    "capture": [Note(0, 0.07, 880, WOOD, 0.35), Note(0.05, 0.13, 330, WOOD, 0.4)],
    "crowning": [Note(0.07 * n, 0.25, hertz, BELL, 0.22) for n, hertz in enumerate((659, 831, 988, 1319))],
    "refusal": [Note(0, 0.12, 165, REED, 0.25), Note(0.11, 0.16, 147, REED, 0.25)],
    "edge": [Note(0, 0.08, 180, WOOD, 0.4)],
    "your_turn": [Note(0, 0.22, 784, BELL, 0.18)],
    "low_time": [Note(0.12 * n, 0.07, 1568, BELL, 0.25) for n in range(3)],
    "end": [Note(0.16 * n, 0.5, hertz, BELL, 0.22) for n, hertz in enumerate((784, 659, 523))],
}


def level(note: Note, time: float) -> float:
    """A quick attack and a decay to nothing, so that neither end clicks."""
    age = time - note.start
    if not 0 <= age < note.seconds:
        return 0
    envelope = min(1, age / 0.003) * (1 - age / note.seconds) ** 3
    tone = sum(share * math.sin(math.tau * note.hertz * ratio * age) for ratio, share in note.timbre)
    return note.loudness * envelope * tone


def write(path: Path, notes: list[Note]) -> None:
    count = round(RATE * max(note.start + note.seconds for note in notes))
    samples = [round(32767 * sum(level(note, n / RATE) for note in notes)) for n in range(count)]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{count}h", *samples))


if __name__ == "__main__":
    for name, sound in SOUNDS.items():
        write(Path(__file__).with_name(f"{name}.wav"), sound)
