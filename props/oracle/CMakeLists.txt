# The rules stated again, with nothing of the kernel in reach.
add_library(damas_reference STATIC reference.cpp reference_draws.cpp)
target_include_directories(damas_reference PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(damas_reference PRIVATE $<$<CONFIG:Release>:-O1>)

# Games by those rules, for the window's tests to play.
add_executable(reference_game reference_game.cpp)
target_link_libraries(reference_game PRIVATE damas_reference)
target_compile_options(reference_game PRIVATE -O0)
set_target_properties(reference_game PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# The checks that properties and fuzz targets share.
add_library(damas_oracle STATIC choices.cpp kernel_checks.cpp pdn_checks.cpp play_checks.cpp)
target_link_libraries(damas_oracle PUBLIC damas_reference damas_app damas_kernel_internal)
target_compile_options(damas_oracle PRIVATE $<$<CONFIG:Release>:-O1>)
