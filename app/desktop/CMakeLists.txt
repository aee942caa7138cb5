option(DAMAS_SCREEN_READER "Publish the window to screen readers, if ATK is installed" ON)

# FLTK's own CMake package fails unless its GUI designer is installed too.
find_path(FLTK_INCLUDE_DIR FL/Fl.H REQUIRED)
find_library(FLTK_LIBRARY fltk REQUIRED)
find_package(X11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(atk IMPORTED_TARGET atk-bridge-2.0 atk gio-2.0)

damas_sources_in(sources . menus ui views)
add_executable(damas ${sources})
target_include_directories(damas SYSTEM PRIVATE ${FLTK_INCLUDE_DIR})
target_link_libraries(damas PRIVATE
  damas_app ${FLTK_LIBRARY} X11::X11 PkgConfig::pango CLI11::CLI11)
target_compile_definitions(damas PRIVATE DAMAS_VERSION="${PROJECT_VERSION}")

if(DAMAS_SCREEN_READER AND atk_FOUND)
  target_sources(damas PRIVATE
    access/bus_finder.cpp
    access/glib_loop.cpp
    access/node.cpp
    access/node_text.cpp
    access/node_tree.cpp
    access/screen_reader.cpp)
  target_link_libraries(damas PRIVATE PkgConfig::atk)
  set(DAMAS_HAS_SCREEN_READER ON PARENT_SCOPE)
else()
  message(STATUS "Building damas without screen-reader support")
  target_sources(damas PRIVATE access/no_screen_reader.cpp)
endif()

# In a unity build, X11's macros (None, Status, ...) must not reach the other sources.
get_target_property(sources damas SOURCES)
foreach(source IN LISTS sources)
  if(source MATCHES "^(access/|toolkit)")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP system)
  elseif(source MATCHES "^ui/")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ui)
  elseif(NOT source STREQUAL "options.cpp")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP views)
  endif()
endforeach()
set_target_properties(damas PROPERTIES UNITY_BUILD_MODE GROUP)
# Cairo and Pango do the heavy work, and CLI11 is slow to optimise and runs once.
target_compile_options(damas PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(options.cpp PROPERTIES COMPILE_OPTIONS -O0)
