# The reference rules and the checks that properties and fuzz targets share.
add_library(damas_oracle STATIC
  choices.cpp kernel_checks.cpp pdn_checks.cpp play_checks.cpp reference.cpp reference_draws.cpp)
target_include_directories(damas_oracle PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(damas_oracle PUBLIC damas_app damas_kernel_internal)
target_compile_options(damas_oracle PRIVATE $<$<CONFIG:Release>:-O1>)
