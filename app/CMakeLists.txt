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

find_package(Boost CONFIG REQUIRED COMPONENTS locale)
find_package(PkgConfig REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)

damas_sources_in(sources game files study words control)
add_library(damas_app STATIC ${sources} ${embedded})
target_include_directories(damas_app PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(damas_app PUBLIC damas_tactics PRIVATE PkgConfig::glib Boost::locale)
damas_embed_texts(damas_app lessons ${PROJECT_SOURCE_DIR}/lessons/*.txt)
