# damas_sources_in(VARIABLE FOLDER...): the source files of these folders, so that a file belongs to
# a target by the room that it stands in.
function(damas_sources_in variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()
