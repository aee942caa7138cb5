damas_sources_in(sources .)
add_library(damas_perft STATIC ${sources})
target_link_libraries(damas_perft
  PUBLIC damas_kernel_internal
  PRIVATE Threads::Threads)

# Each of these compiles batch.hpp for its own instructions.
set_source_files_properties(avx2.cpp avx512.cpp portable.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
# Its speed does not matter, and its vectors never cross from one file to another.
set_source_files_properties(portable.cpp PROPERTIES COMPILE_OPTIONS "-O1;-Wno-psabi")
