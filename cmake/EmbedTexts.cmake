# damas_embed_texts(TARGET NAME PATTERN): gives TARGET the header embedded_NAME.hpp, in which
# damas::embedded::NAME lists the stem and the text of each file that matches PATTERN.
function(damas_embed_texts target name pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    file(READ ${file} text)
    string(APPEND entries "    {\"${stem}\", R\"text(${text})text\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded_${name}.hpp CONTENT "// NOLINTBEGIN
#pragma once
#include <string_view>
namespace damas::embedded {
struct @name@_file {
  std::string_view stem;
  std::string_view text;
};
inline constexpr @name@_file @name@[] = {
@entries@};
}
// NOLINTEND
" @ONLY)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
