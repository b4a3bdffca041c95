find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)

# boggle_find_c_library(NAME HEADER [FILE...] [STATIC FILE...]) makes boggle-deps::NAME. Each shared
# library costs the program a fraction of a millisecond at every start, so what `boggle` itself
# needs is linked from the STATIC files where the system has them all.
function(boggle_find_c_library name header)
  cmake_parse_arguments(PARSE_ARGV 2 library "" "" STATIC)
  find_path(BOGGLE_${name}_INCLUDE_DIR ${header} REQUIRED)
  add_library(boggle-deps::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(boggle-deps::${name} INTERFACE ${BOGGLE_${name}_INCLUDE_DIR})

  if(NOT library_UNPARSED_ARGUMENTS)
    return()
  endif()
  find_library(BOGGLE_${name}_LIBRARY ${library_UNPARSED_ARGUMENTS} REQUIRED)
  set(paths ${BOGGLE_${name}_LIBRARY})

  set(archives "")
  foreach(file IN LISTS library_STATIC)
    find_library(BOGGLE_${file}_ARCHIVE lib${file}.a)
    list(APPEND archives ${BOGGLE_${file}_ARCHIVE})
  endforeach()
  # Debian's static builds cannot go into a shared library, such as the Python module.
  if(BOGGLE_PROGRAM AND library_STATIC AND NOT archives MATCHES NOTFOUND)
    set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
    list(TRANSFORM archives REPLACE ".+" "$<${is_program}:\\0>")
    set(paths ${archives} $<$<NOT:${is_program}>:${paths}>)
  endif()
  target_link_libraries(boggle-deps::${name} INTERFACE ${paths})
endfunction()

boggle_find_c_library(fmt fmt/core.h)
boggle_find_c_library(magic magic.h magic STATIC magic lzma bz2 z)
boggle_find_c_library(utf8proc utf8proc.h utf8proc STATIC utf8proc)
boggle_find_c_library(xxhash xxhash.h)
boggle_find_c_library(zlib zlib.h z STATIC z)

if(BOGGLE_PROGRAM)
  find_package(CLI11 REQUIRED)
endif()
