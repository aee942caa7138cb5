find_program(MSGFMT msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_catalogues.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DMSGFMT=${MSGFMT} "-DCATALOGUES=${catalogues}" -DOUTPUT=${embedded}
          -P ${PROJECT_SOURCE_DIR}/cmake/EmbedCatalogues.cmake
  DEPENDS ${catalogues} ${PROJECT_SOURCE_DIR}/cmake/EmbedCatalogues.cmake
  VERBATIM)
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(damas_play STATIC
  analysis.cpp
  animation.cpp
  board_marks.cpp
  board_order.cpp
  browser.cpp
  catalogue.cpp
  choice.cpp
  coach.cpp
  collection.cpp
  computer.cpp
  disk.cpp
  folding.cpp
  games_in.cpp
  games_out.cpp
  help.cpp
  hint.cpp
  move_words.cpp
  record.cpp
  refusal.cpp
  review.cpp
  session.cpp
  setup.cpp
  status_words.cpp
  table.cpp
  timeline.cpp
  translation.cpp
  worker.cpp
  ${embedded})
set_target_properties(damas_play PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(damas_play PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(damas_play PUBLIC damas_ai Threads::Threads)
