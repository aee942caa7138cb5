#!/usr/bin/python3
"""Plays a short game with the real Orca listening, prints what it says, and checks it.

    tests/app/desktop/with_orca.py [PROGRAM]

It needs Debian's `orca`. Everything runs on a private display and bus, with no sound.
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

os.environ["DAMAS_PROGRAM"] = sys.argv[1] if len(sys.argv) > 1 else "build/bin/damas"

from desktop import shared_desktop, wait_for

# Orca cannot be asked whether it has finished, and drops speech that the next key overtakes.
PAUSE = float(os.environ.get("ORCA_PAUSE", "1.5"))

# Dark's only move is 12-16, and then Light captures that last man.
POSITION = "W:W20,21:B12"
KEYS = [
    "Return", "Escape", "Tab", "Return", "shift+Tab", "Return", "n", "Return", "l",
    "n", "n", "Escape", "F10", "Down", "Escape", "ctrl+n", "Escape", "F6", "F6",
    "Right", "Right", "Right", "Return", "n", "Return",
]
ONCE = [
    "Row 3, column 3, empty",
    "That square is empty",
    "Piece chosen. Now pick where it goes: row 6, column 6.",
    "You moved from row 3, column 1 to row 4, column 2.",
    "The game under way will be lost.",
    "You win. Dark has no pieces left.",
    "Your turn",
]
# Spoken when it is made, and again for the L key.
REPLY = "The computer moved from row 6, column 8 to row 5, column 7."


def speech_in(log: Path) -> list[str]:
    return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{", log.read_text(errors="replace"))


def play_with_orca() -> list[str]:
    desktop = shared_desktop()
    desktop.env["SPEECHD_CMD"] = "/bin/false"  # The log is enough: start no speech server.
    log = desktop.folder / "orca.log"
    orca = desktop.start("orca", "--disable", "braille", "--debug-file", str(log))
    wait_for(lambda: log.exists() and log.stat().st_size > 0, "Orca starting")
    time.sleep(4 * PAUSE)
    game = desktop.start(os.environ["DAMAS_PROGRAM"], "--fen", POSITION)
    window = desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Damas")
    desktop.run("xdotool", "windowfocus", "--sync", window.split()[0])
    time.sleep(2 * PAUSE)
    for key in KEYS:
        desktop.run("xdotool", "key", key)
        time.sleep(PAUSE)
    for process in (orca, game):
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
    return speech_in(log)


def main() -> int:
    speech = play_with_orca()
    print(*speech, sep="\n")
    faults = 0
    for phrase, wanted in [*((phrase, 1) for phrase in ONCE), (REPLY, 2)]:
        times = sum(phrase in line for line in speech)
        if times != wanted:
            print(f"Spoken {times} times, not {wanted}: {phrase}", file=sys.stderr)
            faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
