find_package(benchmark REQUIRED)

add_executable(bench
  main.cpp
  positions.cpp
  # One file to a subject; each registers its own benchmarks.
  moves_bench.cpp
  perft_bench.cpp
  pdn_bench.cpp
)
target_link_libraries(bench PRIVATE
  damas::ai damas_kernel_internal damas_perft benchmark::benchmark)
