damas_add_tests(perft FOLDERS . LIBRARIES damas_perft)
