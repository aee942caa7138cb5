# The .deb that `cpack` makes. The desktop, icon and MIME caches are refreshed by the triggers of
# the packages that own them, so it needs no scripts.
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};programs;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
# The format demands an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Damas authors <nobody@damas.invalid>"
  CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "checkers game that anyone can play")
set(CPACK_PACKAGE_DESCRIPTION
"Play checkers against the computer or another person, with a mouse, a keyboard
or a screen reader, in English or Spanish. It has three levels, hints, a review
of each game, and reads and writes PDN files.

The package also holds damas-cli, which checks PDN files, counts moves and runs
the engine from a terminal.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "at-spi2-core, fonts-open-sans")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
