add_library(damas_perft STATIC
  memory.cpp path.cpp perft.cpp scalar.cpp tasks.cpp walker.cpp
  avx2.cpp avx512.cpp portable.cpp)
target_include_directories(damas_perft INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(damas_perft
  PUBLIC damas::kernel
  PRIVATE damas_kernel_internal Threads::Threads)

# Each of these compiles batch.hpp for its own instructions.
set_source_files_properties(avx2.cpp avx512.cpp portable.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
# Its speed does not matter, and its vectors never cross from one file to another.
set_source_files_properties(portable.cpp PROPERTIES COMPILE_OPTIONS "-O1;-Wno-psabi")
