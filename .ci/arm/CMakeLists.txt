# Cross-builds damas-cli and the test of the node signature for aarch64.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
project(damas_on_arm LANGUAGES CXX)

set(root ${PROJECT_SOURCE_DIR}/../..)
set(CMAKE_CXX_FLAGS -O1)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(DAMAS_BUILD_CLI ON)
set(DAMAS_WERROR ON)
# The machine's own fmt and GoogleTest are compiled for another processor.
set(fmt_DIR ${PROJECT_SOURCE_DIR})
set(gtest /usr/src/googletest/googletest)
add_subdirectory(${root} damas)

add_executable(signature_test
  ${root}/tests/ai/search/signature_test.cpp ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
target_include_directories(signature_test PRIVATE ${root}/tests/ai ${gtest} ${gtest}/include)
target_compile_definitions(signature_test PRIVATE DAMAS_TEST_DATA="${root}/tests/data")
target_compile_options(signature_test PRIVATE -O0)
target_link_libraries(signature_test PRIVATE damas_ai_internal)
