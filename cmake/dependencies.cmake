# Each shared library costs the program a fraction of a millisecond at every start, so these are
# header-only or static where the system has them so.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

function(boggle_find_c_library name header)
  find_path(BOGGLE_${name}_INCLUDE_DIR ${header} REQUIRED)
  add_library(boggle-deps::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(boggle-deps::${name} INTERFACE ${BOGGLE_${name}_INCLUDE_DIR})
  if(ARGN)
    # Debian's static builds cannot go into a shared library, which is what an embedder may want.
    if(BOGGLE_PROGRAM)
      set(static lib${ARGN}.a)
    endif()
    find_library(BOGGLE_${name}_LIBRARY NAMES ${static} ${ARGN} REQUIRED)
    target_link_libraries(boggle-deps::${name} INTERFACE ${BOGGLE_${name}_LIBRARY})
  endif()
endfunction()

boggle_find_c_library(utf8proc utf8proc.h utf8proc)
boggle_find_c_library(zlib zlib.h z)
boggle_find_c_library(xxhash xxhash.h)

if(BOGGLE_PROGRAM)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()
