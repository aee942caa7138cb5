find_package(benchmark REQUIRED)

add_executable(bench
  main.cpp
  positions.cpp
  # One file to a subject; each registers its own benchmarks.
  moves_bench.cpp
  perft_bench.cpp
  pdn_bench.cpp
  search_bench.cpp
  budget_bench.cpp
)
target_link_libraries(bench PRIVATE
  damas_ai_internal damas_perft benchmark::benchmark)
