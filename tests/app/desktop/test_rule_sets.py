"""A whole game of each rule set, played by keyboard and checked against the reference generator."""

import os
import re
import subprocess

from window import WindowTest

RULE_SETS = ("damas", "english", "spanish", "portuguese", "italian", "russian", "brazilian", "pool")
RESULTS = {"light": "Light wins", "dark": "Dark wins", "draw": "The game is a draw"}


def typed(square):
    """`c3` as the line for moves takes it: `3,3`."""
    return f"{square[1]},{ord(square[0]) - ord('a') + 1}"


def pieces_shown(game):
    found = {"light": set(), "dark": set()}
    for square in game.squares():
        if match := re.match(r"Row (\d), column (\d), (light|dark) (man|king)", square.name):
            row, column, side, kind = match.groups()
            found[side].add("K" * (kind == "king") + "abcdefgh"[int(column) - 1] + row)
    return found


class RuleSets(WindowTest):
    def test_a_whole_game_of_each(self):
        for rules in RULE_SETS:
            with self.subTest(rules):
                self.play_whole_game(rules)

    def play_whole_game(self, rules):
        printed = subprocess.run([os.environ["REFERENCE_GAME"], rules, "5"], capture_output=True, text=True, check=True)
        *plies, result = printed.stdout.splitlines()
        game = self.start("--rules", rules, "--side", "both", "--no-animation")
        game.keys("slash")
        for ply in plies:
            route, _, light, dark = (part.split() for part in ply.split("\t"))
            game.type(" ".join(map(typed, route)) + "\n")
            game.hears(" moved from ")
            wanted = {"light": set(light), "dark": set(dark)}
            game.wait(lambda: pieces_shown(game) == wanted, f"the position after {route}")
        game.hears(RESULTS[result])
        game.process.terminate()

    def test_a_flying_chain_is_entered_hop_by_hop_and_its_victims_stay_until_it_ends(self):
        game = self.start("--rules", "russian", "--fen", "W:WKa1,h2:Bc3,f4,b8")
        game.holds(29, "can capture")
        game.pick(28)
        game.hears("A capture is compulsory here. This piece can make it: row 1, column 1.")
        game.pick(29, 15)
        game.holds(22, "already captured")
        game.pick(24)
        game.holds(22, "empty")

    def test_an_endings_count_is_shown_and_heard(self):
        game = self.start("--rules", "spanish", "--fen", "W:WK1,K2,K3:BK29")
        game.find("Three kings on the long diagonal against one: 12 moves")
        game.keys("s")
        game.hears("12 moves left to win.")
