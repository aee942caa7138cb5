cmake_minimum_required(VERSION 3.25)
project(release_1_0 LANGUAGES CXX)

find_package(damas 1.0 REQUIRED)
add_executable(release_1_0 main.cpp)
target_link_libraries(release_1_0 PRIVATE damas::kernel damas::ai)
