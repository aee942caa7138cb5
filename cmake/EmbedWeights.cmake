# Writes OUTPUT, the source of the functions in ai/evaluation/weight_files.hpp, from the files in FOLDER.
foreach(rules damas english)
  file(READ ${FOLDER}/${rules}.bin bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND functions "std::span<const std::uint8_t> damas::network::${rules}_file() {\n"
    "  static constexpr std::uint8_t bytes[] = {${bytes}};\n  return bytes;\n}\n")
endforeach()
file(WRITE ${OUTPUT} "// NOLINTBEGIN\n#include \"evaluation/weight_files.hpp\"\n${functions}// NOLINTEND\n")
