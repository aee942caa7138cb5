damas_add_tests(play
  SOURCES
    coach_test.cpp
    files_test.cpp
    language_test.cpp
    palette_test.cpp
    picking_test.cpp
    session_test.cpp
  LIBRARIES damas_play)
# The palette is one header that needs no toolkit.
target_include_directories(play_tests PRIVATE ${PROJECT_SOURCE_DIR}/app/desktop)
