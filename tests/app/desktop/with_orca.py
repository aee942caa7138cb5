#!/usr/bin/python3
"""Uses the game by keyboard with the real Orca listening, and prints what it says after each key.

    tests/app/desktop/with_orca.py [LANGUAGE [PROGRAM]]

It fails if a key brings silence, or one sentence twice. Everything runs on a private display and
bus, with no sound.
"""

import sys

from desktop import Desktop
from orca_log import Orca

# For each part, the flags and then the keys. A word with a slash in front is typed.
PARTS = {
    "A game": (
        ["--fen", "W:W20,21:B12"],
        "Return n Return m t Left v j Return n Return",
    ),
    "A review": (
        ["--fen", "W:W22,29-32:B1-4,14"],
        "slash /22-17 Escape ctrl+r Return Return ctrl+h ctrl+h slash /31-26 Escape Return",
    ),
    "A lesson": ([], "F2 Down Return n Return n Return Return x"),
    "A puzzle": (["--seed", "1", "--brief"], "F3 p ctrl+h ctrl+h ctrl+g"),
    "A variation": (
        ["--side", "both", "--notation"],
        "slash /22-18 /11-15 Escape alt+Left slash /10-14 Escape exclam ctrl+m /Solid ctrl+Return "
        "alt+Left alt+Right alt+Down ctrl+z F10 Right Escape",
    ),
}
# Orca cannot be asked whether it has finished.
SILENCE = 0.9


def main() -> int:
    language = sys.argv[1] if len(sys.argv) > 1 else "en"
    program = sys.argv[2] if len(sys.argv) > 2 else "build/bin/damas"
    desktop = Desktop()
    desktop.start_session_bus()
    desktop.start_accessibility_bus()
    desktop.start_window_manager()
    orca = Orca(desktop, language)
    faults = 0
    for part, (flags, keys) in PARTS.items():
        game = desktop.start(program, "--lang", language, *flags)
        print(f"== {part}", *orca.says("F1") + orca.falls_silent(SILENCE), sep="\n")
        for key in keys.split():
            if key.startswith("/"):
                desktop.run("xdotool", "type", key[1:])
                orca.falls_silent(SILENCE / 2)  # The echo of the keys.
            desktop.run("xdotool", "key", "Return" if key.startswith("/") else key)
            said = orca.falls_silent(SILENCE)
            is_faulty = not said or len(set(said)) < len(said)
            faults += is_faulty
            print(f"{'FAULT ' * is_faulty}[{key}]", " | ".join(said), flush=True)
        game.terminate()
        game.wait()
        orca.falls_silent(SILENCE)
    orca.close()
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
