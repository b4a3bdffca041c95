# Each layer may include only itself and those that it is ABOVE, or that they are. scripts/lint
# checks that, since static libraries do not.

boggle_layer(text HOT
  SOURCES date.cpp decimal.cpp duration.cpp error.cpp format.cpp language.cpp languages.cpp letters.cpp
          nested_list.cpp quoting.cpp table.cpp tidy.cpp utf8.cpp
  USES boggle-deps::csv boggle-deps::utf8proc $<BUILD_INTERFACE:boggle-deps::fast_float>)
# It includes fmt in a way of its own.
set_source_files_properties(text/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

boggle_layer(core
  SOURCES alphabet.cpp board.cpp dice.cpp rules.cpp scoring.cpp size.cpp trail.cpp
          notation/board_lines.cpp notation/board_list.cpp notation/grid.cpp
          notation/list_form.cpp notation/parse.cpp notation/print.cpp notation/rows.cpp
          notation/tile_reader.cpp notation/tokens.cpp
  ABOVE text)

boggle_layer(dictionary HOT
  SOURCES as_spelled.cpp compiled.cpp compiled_trie.cpp dictionary.cpp directions.cpp editing.cpp fingerprint.cpp
          graph.cpp index.cpp lexicon.cpp lexicon_builder.cpp making.cpp offensive.cpp pack.cpp
          spellings.cpp trie_builder.cpp lists/columns.cpp lists/in_code.cpp lists/layout.cpp
          lists/word_list.cpp
  ABOVE core
  USES $<BUILD_INTERFACE:boggle-deps::xxhash>)
set(offensive ${CMAKE_CURRENT_SOURCE_DIR}/dictionary/offensive)
file(GLOB_RECURSE offensive_files RELATIVE ${offensive} ${offensive}/*.txt)
# With the glob's own CONFIGURE_DEPENDS, scripts/run would never find the build up to date.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${offensive} ${offensive}/sensitive)
boggle_embed(boggle-dictionary offensive_files ${offensive} ${offensive_files})

set(kernels kernels/portable_lanes.cpp kernels/portable_search.cpp)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64|aarch64|arm64|ARM64" OR EMSCRIPTEN)
  list(APPEND kernels kernels/simd128.cpp)
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  list(APPEND kernels kernels/avx2.cpp kernels/avx512.cpp)
  # Left to itself, GCC copies a struct of vectors in 16-byte pieces, and the next load stalls.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(solver/kernels/avx2.cpp solver/kernels/avx512.cpp PROPERTIES
      COMPILE_OPTIONS "-mmove-max=512;-mstore-max=512")
  endif()
endif()
boggle_layer(solver HOT
  SOURCES line_scorer.cpp solution_writer.cpp solver.cpp verdict.cpp word_census.cpp
          large/block_grid.cpp large/block_search.cpp large/general_search.cpp
          large/medium_search.cpp large/walk_map.cpp paths/best_path.cpp paths/graph_search.cpp
          paths/tracer.cpp small/baseline.cpp small/small_search.cpp kernels/table.cpp ${kernels}
  ABOVE dictionary
  USES $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
# Each compiles the same templates for its own instruction set.
list(TRANSFORM kernels PREPEND solver/)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

boggle_layer(generate
  SOURCES dead_tiles.cpp guard.cpp hunter.cpp planter.cpp puzzle.cpp puzzle_words.cpp record_search.cpp roller.cpp
          statistics.cpp tray.cpp
  ABOVE solver)

boggle_layer(game COLD
  SOURCES answer_key.cpp board_picker.cpp hints.cpp opponent.cpp round.cpp score_sheet.cpp
          sheet_lines.cpp tally.cpp word_selection.cpp written_words.cpp
  ABOVE generate)

boggle_layer(setup COLD
  SOURCES boards.cpp dice.cpp letter_arrays.cpp request.cpp words.cpp
  ABOVE game)
boggle_layer(json HOT SOURCES answers.cpp options.cpp puzzle_book.cpp puzzle_link.cpp solution.cpp ABOVE setup)

if(BOGGLE_SERVER OR BOGGLE_TESTS OR BOGGLE_FUZZERS OR BOGGLE_WASM OR EMSCRIPTEN)
  boggle_layer(rooms
    SOURCES anti_cheat.cpp open_room.cpp open_rooms.cpp timer.cpp wordnet.cpp history/history.cpp
          history/history_file.cpp model/puzzle_archive.cpp model/room.cpp model/seating.cpp model/settings.cpp
          model/word_lists.cpp protocol/api.cpp protocol/history_calls.cpp protocol/inbox.cpp protocol/message.cpp
          protocol/paper.cpp protocol/puzzle_view.cpp protocol/seat_calls.cpp protocol/solo_calls.cpp protocol/views.cpp
          storage/record_storage.cpp storage/room_state.cpp
    ABOVE json)
endif()

# The rest needs an operating system.
if(EMSCRIPTEN)
  return()
endif()

boggle_layer(proof HOT
  SOURCES cell_order.cpp class_search.cpp good_board.cpp letter_sets.cpp merger.cpp open_board.cpp
          parts.cpp proof.cpp prover.cpp terms.cpp tile_words.cpp tree.cpp tree_builder.cpp
  ABOVE generate)

set(system_sources network.cpp descriptor.cpp process.cpp terminal.cpp)
if(WIN32)
  list(TRANSFORM system_sources PREPEND windows/)
  set(system_libraries bcrypt iphlpapi mswsock ws2_32)
else()
  list(TRANSFORM system_sources PREPEND posix/)
endif()
boggle_layer(os HOT
  SOURCES descriptor.cpp encoding.cpp file.cpp interrupt.cpp journal_file.cpp text_reader.cpp
          whole_file.cpp ${system_sources}
  ABOVE text
  USES boggle-deps::magic boggle-deps::zlib Iconv::Iconv ${system_libraries})

boggle_layer(files COLD SOURCES boards.cpp dictionaries.cpp packs.cpp wordfreq.cpp ABOVE dictionary os)
if(BOGGLE_HUNSPELL)
  target_sources(boggle-files PRIVATE files/affixes.cpp files/hunspell.cpp)
  target_compile_definitions(boggle-files PRIVATE BOGGLE_HAS_HUNSPELL)
  target_link_libraries(boggle-files PRIVATE boggle-deps::hunspell)
endif()

boggle_layer(player SOURCES bot.cpp claims.cpp local_match.cpp players.cpp protocol.cpp ABOVE game os)

add_library(boggle INTERFACE)
add_library(boggle::boggle ALIAS boggle)
target_link_libraries(boggle INTERFACE boggle-player boggle-proof boggle-files)

if(BOGGLE_WORDS OR BOGGLE_PROGRAM OR BOGGLE_PYTHON)
  include(${PROJECT_SOURCE_DIR}/cmake/words.cmake)
endif()

if(BOGGLE_PROGRAM)
  boggle_layer(pages COLD SOURCES render.cpp sheet_texts.cpp ABOVE text USES boggle-deps::mustache)
  file(GLOB pages RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/pages pages/*.mustache pages/*.css pages/*.json)
  boggle_embed(boggle-pages page_files ${CMAKE_CURRENT_SOURCE_DIR}/pages ${pages})
  if(LINUX)
    add_library(boggle-older-glibc OBJECT os/posix/older_glibc.cpp)
    boggle_configure(boggle-older-glibc)
  endif()
  add_subdirectory(console)
  add_subdirectory(cli)
  if(BOGGLE_REFEREE)
    add_subdirectory(referee)
    add_subdirectory(cli/referee)
  endif()
  if(BOGGLE_SERVER)
    add_subdirectory(server)
  endif()
endif()
