# How the project's own targets are compiled.

set(CMAKE_CXX_EXTENSIONS OFF)

add_library(boggle-settings INTERFACE)
target_compile_features(boggle-settings INTERFACE cxx_std_20)
target_include_directories(boggle-settings INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(boggle-settings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
  -ffunction-sections -fdata-sections -fno-semantic-interposition
  # GCC 12 sees overlapping copies in ordinary string concatenation (its bug 105651).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

if(BOGGLE_SANITIZE)
  add_compile_options(-fsanitize=${BOGGLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${BOGGLE_SANITIZE})
endif()

# A folder of src/ as a library. A layer links only those below it, so the linker keeps the order.
function(boggle_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;ABOVE;USES")
  list(TRANSFORM layer_SOURCES PREPEND ${name}/)
  list(TRANSFORM layer_ABOVE PREPEND boggle-)
  add_library(boggle-${name} STATIC ${layer_SOURCES})
  # A game engine's plug-in is a shared library.
  set_target_properties(boggle-${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_features(boggle-${name} PUBLIC cxx_std_20)
  target_include_directories(boggle-${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(boggle-${name}
    PUBLIC ${layer_ABOVE}
    PRIVATE $<BUILD_INTERFACE:boggle-settings> $<BUILD_INTERFACE:fmt::fmt-header-only> ${layer_USES})
endfunction()
