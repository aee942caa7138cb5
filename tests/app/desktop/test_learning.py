"""Hints, the review, lessons and puzzles."""

from window import WindowTest, squares_named


class Learning(WindowTest):
    def test_a_hint_marks_a_move_and_says_why(self):
        game = self.start("--fen", "W:W22,29-32:B1-4,18")
        game.menu("Coach", "Mark pieces")
        game.holds(22, "can be captured")
        game.menu("Coach", "Hint")
        game.hears("Hint: move from row 3, column 3 to row 5, column 5. It wins 1 piece.")
        game.holds(15, "suggested")

    def test_a_review_says_why_plays_it_out_and_lets_the_move_be_tried_again(self):
        game = self.start("--fen", "W:W22,29-32:B1-4,14")
        game.play(22, 17)
        game.keys("ctrl+r")
        game.hears("The review found 1 move that turned the game.")
        game.find("Graph of who stood better. Dark")
        game.click("1. Light. From row 3, column 3")
        game.holds(22, "the move played")
        game.find("It allows the capture of the piece on row 4, column 2.")
        game.click("Show why")
        game.hears("Dark captures 1 man")
        game.click("Try again")
        game.holds(22, "light man")
        game.pick(31, 26)
        game.hears("Well done!")
        game.click("Back to the game")
        game.menu("Coach", "Add the review")
        self.assertIn("22-17?", game.copy("ctrl+c"))

    def test_the_first_screen_has_few_controls_and_one_leads_to_the_lessons(self):
        game = self.start()
        self.assertLessEqual(len(game.nodes("push button") + game.nodes("radio button")) - len(game.squares()), 9)
        game.click("Learn")
        game.click("2. Capturing", times=2)
        game.hears("Jump from row 3, column 3 to row 5, column 5.")
        game.pick(22, 15)
        game.hears("Well done!")
        game.click("Next")
        game.pick(23, 16)
        game.hears("Well done!")
        game.keys("Return")
        game.pick(22, 18)
        game.hears("Not that one.")
        game.hears("Dark captures")
        game.click("Try again")
        game.pick(22, 17)
        game.find("Next lesson")
        game.click("Lessons and puzzles")
        game.find("2. Capturing, Done")

    def test_a_puzzle_gives_a_nudge_before_the_answer_and_the_game_waits(self):
        game = self.start("--seed", 1, "--rules", "russian")
        game.play(22, 18)
        position = game.fen()
        game.keys("F3")
        game.hears("Puzzle, grade 1")
        game.click("Hint")
        (piece,) = squares_named(game.hears("Look at the piece"))
        game.holds(piece, "suggested")
        game.click("Show the move")
        game.pick(*squares_named(game.hears("Move from")))
        game.hears("Solved with no help: 0 of 1.")
        game.click("Back to the game")
        self.assertEqual(game.fen(), position)

    def test_a_file_of_problems_is_solved_and_counted(self):
        (self.folder / "p.pdn").write_text('[FEN "W:W22,25,29:B4,13,15"] 22-17 13x22 25x11 *\n[FEN "W:W24,28:B15"] *')
        game = self.start("p.pdn")
        game.find("2 games")
        game.keys("Escape")
        game.menu("Coach", "Solve the file")
        game.pick(22, 17)
        game.hears("Dark captures")
        game.pick(25, 11)
        game.hears("Solved with no help: 1 of 1.")
        game.click("Next problem")
        game.hears("Problem 2 of 2")

    def test_an_ending_is_practised_against_perfect_play(self):
        game = self.start("--fen", "W:WK18:BK13")
        game.menu("Coach", "Practise this ending")
        game.hears("Win against perfect defence.")
        game.pick(18, 23)
        game.hears("That lets the win slip.")
