"""Run by .ci/package, on the program that the .deb holds."""

import unittest

from window import WindowTest


class InstalledGame(WindowTest):
    def test_a_move_is_played_and_answered_in_spanish(self):
        window = self.start("--level", "easy", "--seed", "1", env={"LANG": "es_ES.UTF-8"})
        window.holds(22, "Fila 3, columna 3, ficha clara")
        window.pick(22, 17)
        window.hears("El ordenador")
        window.holds(17, "Fila 4, columna 2, ficha clara")
        window.holds(22, "vacía")


if __name__ == "__main__":
    unittest.main()
