"""What the real Orca says, under a window manager. DAMAS_LAUNCHES sets the number of launches."""

import os
import unittest

from desktop import Desktop
from orca_log import Orca
from window import PROGRAM


class Launch(unittest.TestCase):
    def test_every_launch_says_what_this_is_whose_turn_it_is_and_the_help_key(self):
        desktop = Desktop()
        self.addCleanup(desktop.close)
        desktop.start_session_bus()
        desktop.start_accessibility_bus()
        desktop.start_window_manager()
        orca = Orca(desktop)
        self.addCleanup(orca.close)
        for _ in range(int(os.environ.get("DAMAS_LAUNCHES", "3"))):
            game = desktop.start(PROGRAM)
            said = orca.says("Row 3, column 1, light man")
            self.assertEqual(sum("A game of checkers. Your turn. F1 gives help." in line for line in said), 1, said)
            game.terminate()
            game.wait()
