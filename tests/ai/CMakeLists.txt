damas_add_tests(ai FOLDERS evaluation endgames search LIBRARIES damas_ai_internal)
