add_library(damas_ai STATIC levels.cpp)
add_library(damas::ai ALIAS damas_ai)
target_include_directories(damas_ai PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(damas_ai
  PUBLIC damas_kernel
  PRIVATE $<BUILD_INTERFACE:damas_kernel_internal> Threads::Threads)
