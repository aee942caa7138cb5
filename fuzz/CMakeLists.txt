# Each NAME_fuzzer.cpp is one libFuzzer program. fuzz/run finds them by that name.
function(damas_add_fuzzer name)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(${name}_fuzzer PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz/bin)
endfunction()

damas_add_fuzzer(fen damas_oracle)
damas_add_fuzzer(kernel damas_oracle)
damas_add_fuzzer(pdn damas_oracle)
damas_add_fuzzer(play damas_oracle)
damas_add_fuzzer(hub damas_oracle damas_hub)
