# boggle::words: a dictionary compiled during the build and linked in as read-only data.

if(BOGGLE_WORD_LIST)
  get_filename_component(word_files ${BOGGLE_WORD_LIST} ABSOLUTE BASE_DIR ${CMAKE_SOURCE_DIR})
  set(word_notices "${BOGGLE_WORD_NOTICES}")
  if(NOT word_notices)
    set(word_notices ${CMAKE_CURRENT_BINARY_DIR}/no-notices)
    file(CONFIGURE OUTPUT ${word_notices} CONTENT "")
  endif()
else()
  file(GLOB word_files ${BOGGLE_SCOWL_DIR}/*-words.[1-7][05] ${BOGGLE_SCOWL_DIR}/*-words.80)
  set(word_notices /usr/share/doc/scowl/copyright)
  if(BOGGLE_WORD_NOTICES)
    set(word_notices ${BOGGLE_WORD_NOTICES})
  endif()
  if(NOT word_files OR NOT EXISTS ${word_notices})
    message(FATAL_ERROR
      "The built-in words need SCOWL in ${BOGGLE_SCOWL_DIR} and its notices in ${word_notices}. "
      "Install the package scowl, or name another list with -DBOGGLE_WORD_LIST=FILE.")
  endif()
endif()

boggle_tool(compile-words)
set(stem ${CMAKE_CURRENT_BINARY_DIR}/builtin)
set(rarities ${PROJECT_SOURCE_DIR}/data/english-rarities.tsv.gz)
add_custom_command(OUTPUT ${stem}.image ${stem}.dict
  COMMAND boggle-compile-words ${stem} ${word_notices} ${rarities} ${word_files}
  DEPENDS boggle-compile-words ${word_notices} ${rarities} ${word_files}
  COMMENT "Compiling the built-in word list"
  VERBATIM)

boggle_layer(words SOURCES builtin.cpp ABOVE dictionary)
add_library(boggle::words ALIAS boggle-words)
set_target_properties(boggle-words PROPERTIES NOTICES "${word_notices}")
boggle_embed(boggle-words builtin_words_files ${CMAKE_CURRENT_BINARY_DIR} builtin.image)

add_library(boggle-compact-words STATIC EXCLUDE_FROM_ALL words/compact.cpp)
boggle_configure(boggle-compact-words ABOVE dictionary)
boggle_embed(boggle-compact-words compact_words_files ${CMAKE_CURRENT_BINARY_DIR} builtin.dict)
# Both take the tool's output, which must be made only once.
add_dependencies(boggle-compact-words boggle-words)
if(NOT BOGGLE_WORD_LIST)
  target_compile_definitions(boggle-settings INTERFACE BOGGLE_WORDS_ARE_SCOWL)
endif()
