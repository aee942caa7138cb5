cmake_minimum_required(VERSION 3.25)
project(self_play LANGUAGES CXX)

# Takes Damas from git if given -DDAMAS_GIT_URL=... -DDAMAS_GIT_TAG=..., or else from an install.
if(DAMAS_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(damas GIT_REPOSITORY ${DAMAS_GIT_URL} GIT_TAG ${DAMAS_GIT_TAG})
  FetchContent_MakeAvailable(damas)
else()
  find_package(damas 1 REQUIRED)
endif()

add_executable(self_play main.cpp)
target_link_libraries(self_play PRIVATE damas::kernel damas::ai)
