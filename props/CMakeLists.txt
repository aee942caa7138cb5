find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_subdirectory(oracle)

damas_add_tests(props
  SOURCES
    generators.cpp
    generator_props.cpp
    level_props.cpp
    notation_props.cpp
    perft_props.cpp
    play_props.cpp
    rule_props.cpp
    search_props.cpp
  LIBRARIES damas_oracle damas_ai_internal damas_perft rapidcheck)
