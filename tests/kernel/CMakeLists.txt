damas_add_tests(kernel
  SOURCES
    fen_test.cpp
    game_test.cpp
    move_bound_test.cpp
    moves_test.cpp
    pdn_collection_test.cpp
    pdn_limits_test.cpp
    pdn_reader_test.cpp
    pdn_writer_test.cpp
    position_test.cpp
  LIBRARIES damas_kernel_internal)
