add_library(damas_ai STATIC
  deepening.cpp endgame_table.cpp endgames.cpp engine.cpp evaluation.cpp levels.cpp searcher.cpp
  shared_endgames.cpp tree_search.cpp zeroed_array.cpp)
add_library(damas::ai ALIAS damas_ai)
target_include_directories(damas_ai PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(damas_ai
  PUBLIC damas_kernel
  PRIVATE $<BUILD_INTERFACE:damas_kernel_internal> Threads::Threads)

if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  # Unoptimised, the endgame tables would keep every test that uses them waiting for many seconds.
  set_source_files_properties(endgame_table.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

# The search's own switches and counts, for tests, properties and benchmarks. Never installed.
add_library(damas_ai_internal INTERFACE)
target_include_directories(damas_ai_internal INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(damas_ai_internal INTERFACE damas_ai damas_kernel_internal Threads::Threads)
