# The word packs of tools/packs.txt, in words/ of the build folder. `word_packs` lists them. Each
# but English is also there as a compiled dictionary, which the programs open at once.
# A pack's fingerprint fixes its words, so a change to the tool does not make it again.

boggle_tool(pack-words ABOVE words USES boggle-deps::zlib)
set(table ${PROJECT_SOURCE_DIR}/tools/packs.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} rows REGEX "^[a-z]")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/words)
add_custom_target(boggle-packs ALL)

foreach(row IN LISTS rows)
  separate_arguments(row)
  list(GET row 0 code)
  set(pack ${PROJECT_BINARY_DIR}/words/${code}.pack)
  set(outputs ${pack})
  if(NOT code STREQUAL en)
    list(APPEND outputs ${PROJECT_BINARY_DIR}/words/${code}.dict)
  endif()
  add_custom_command(OUTPUT ${outputs}
    COMMAND boggle-pack-words ${PROJECT_BINARY_DIR}/words "${BOGGLE_WORDFREQ_DIR}/" ${BOGGLE_SCOWL_DIR} ${row}
    DEPENDS $<$<STREQUAL:${code},en>:boggle-words>
    COMMENT "Packing the words of ${code}"
    VERBATIM)
  add_custom_target(boggle-pack-${code} DEPENDS ${pack})
  add_dependencies(boggle-packs boggle-pack-${code})
  list(APPEND word_packs ${pack})
endforeach()
