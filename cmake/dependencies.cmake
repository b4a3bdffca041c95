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

  set(paths "")
  # Debian's static builds cannot go into a shared library, which is what an embedder may want.
  if(BOGGLE_PROGRAM)
    foreach(file IN LISTS library_STATIC)
      find_library(BOGGLE_${file}_ARCHIVE lib${file}.a)
      list(APPEND paths ${BOGGLE_${file}_ARCHIVE})
    endforeach()
  endif()
  if(library_UNPARSED_ARGUMENTS AND (NOT paths OR paths MATCHES NOTFOUND))
    find_library(BOGGLE_${name}_LIBRARY ${library_UNPARSED_ARGUMENTS} REQUIRED)
    set(paths ${BOGGLE_${name}_LIBRARY})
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
