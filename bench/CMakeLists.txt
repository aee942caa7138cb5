find_package(benchmark REQUIRED)

# One file to a subject; each registers its own benchmarks.
damas_sources_in(sources .)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE
  damas_ai_internal damas_perft benchmark::benchmark)
