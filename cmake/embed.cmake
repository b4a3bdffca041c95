# boggle_embed(TARGET FUNCTION BASE FILE...): defines `std::span<const EmbeddedFile> FUNCTION()`
# (src/text/embedded.hpp) for files that are named relative to BASE.
function(boggle_embed target function base)
  set(declarations "")
  set(entries "")
  set(paths "")
  foreach(name IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "boggle_${function}_${name}" symbol)
    string(APPEND declarations "BOGGLE_EMBED(${symbol}, \"${base}/${name}\");\n")
    string(APPEND entries "{\"${name}\", {${symbol}_start, ${symbol}_end}}, ")
    list(APPEND paths ${base}/${name})
  endforeach()
  list(LENGTH ARGN count)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "text/embedded.hpp"
#include <array>
@declarations@
std::span<const boggle::EmbeddedFile> boggle::@function@() {
  static const std::array<EmbeddedFile, @count@> files{{@entries@}};
  return files;
}
]])
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON OBJECT_DEPENDS "${paths}")
  target_sources(${target} PRIVATE ${source})
endfunction()
