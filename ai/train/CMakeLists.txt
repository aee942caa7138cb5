include(CheckCXXCompilerFlag)

damas_sources_in(sources .)
add_library(damas_training STATIC ${sources})
target_link_libraries(damas_training PUBLIC damas_tactics PRIVATE fmt::fmt)
# The trainer is never installed, so it may use all that this processor has. The other flags let
# the compiler turn its loops into vectors.
target_compile_options(damas_training PRIVATE -fopenmp-simd -fno-math-errno -fno-trapping-math)
# Under a sanitizer it cannot, which is no fault.
target_compile_options(damas_training PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)
check_cxx_compiler_flag(-march=native DAMAS_HAS_MARCH_NATIVE)
if(DAMAS_HAS_MARCH_NATIVE)
  target_compile_options(damas_training PRIVATE -march=native)
endif()
