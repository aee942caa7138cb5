add_library(damas_perft STATIC perft.cpp)
target_include_directories(damas_perft PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(damas_perft PUBLIC damas::kernel PRIVATE damas_kernel_internal Threads::Threads)
