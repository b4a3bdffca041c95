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
set(words_file ${CMAKE_CURRENT_BINARY_DIR}/builtin.image)
set(rarities ${PROJECT_SOURCE_DIR}/data/english-rarities.tsv.gz)
add_custom_command(OUTPUT ${words_file}
  COMMAND boggle-compile-words ${words_file} ${word_notices} ${rarities} ${word_files}
  DEPENDS boggle-compile-words ${word_notices} ${rarities} ${word_files}
  COMMENT "Compiling the built-in word list"
  VERBATIM)

boggle_layer(words SOURCES builtin.cpp ABOVE dictionary)
add_library(boggle::words ALIAS boggle-words)
set_target_properties(boggle-words PROPERTIES NOTICES "${word_notices}")
boggle_embed(boggle-words builtin_words_files ${CMAKE_CURRENT_BINARY_DIR} builtin.image)
if(NOT BOGGLE_WORD_LIST)
  target_compile_definitions(boggle-words INTERFACE $<BUILD_INTERFACE:BOGGLE_WORDS_ARE_SCOWL>)
endif()
