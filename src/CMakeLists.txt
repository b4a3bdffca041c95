boggle_layer(core
  SOURCES alphabet.cpp board.cpp dice.cpp error.cpp interrupt.cpp language.cpp letters.cpp
          rules.cpp size.cpp text.cpp trail.cpp
          io/file.cpp io/gunzip.cpp io/text_reader.cpp io/tidy.cpp
          notation/grid.cpp notation/list_form.cpp notation/parse.cpp notation/print.cpp
          notation/rows.cpp notation/tile_reader.cpp notation/tokens.cpp
  USES boggle-deps::utf8proc boggle-deps::zlib)

boggle_layer(dictionary
  SOURCES compiled.cpp dictionary.cpp list_layout.cpp load.cpp subset.cpp trie_builder.cpp
          word_list.cpp
  ABOVE core
  USES $<BUILD_INTERFACE:boggle-deps::xxhash>)

boggle_layer(solver
  SOURCES baseline.cpp block_grid.cpp block_search.cpp general_search.cpp medium_search.cpp
          small_search.cpp solver.cpp tracer.cpp verdict.cpp
          kernels/portable_search.cpp kernels/portable_spread.cpp kernels/table.cpp
  ABOVE dictionary
  USES Threads::Threads)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  target_sources(boggle-solver PRIVATE solver/kernels/avx2.cpp solver/kernels/avx512.cpp)
  # Left to itself, GCC copies a struct of vectors in 16-byte pieces, and the next load stalls.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(solver/kernels/avx2.cpp solver/kernels/avx512.cpp PROPERTIES
      COMPILE_OPTIONS "-mmove-max=512;-mstore-max=512")
  endif()
endif()

boggle_layer(generate SOURCES dead_tiles.cpp hunter.cpp planter.cpp roller.cpp tray.cpp ABOVE solver)

boggle_layer(game
  SOURCES answer_key.cpp offensive.cpp opponent.cpp picker.cpp round.cpp score_sheet.cpp tally.cpp
  ABOVE generate)
boggle_embed(boggle-game offensive_files ${CMAKE_CURRENT_SOURCE_DIR}/game/offensive
  en.txt de.txt fr.txt es.txt it.txt nl.txt)

boggle_layer(player SOURCES bot.cpp claims.cpp local_match.cpp players.cpp protocol.cpp ABOVE game)

add_library(boggle INTERFACE)
add_library(boggle::boggle ALIAS boggle)
target_link_libraries(boggle INTERFACE boggle-player)

if(BOGGLE_WORDS OR BOGGLE_PROGRAM)
  include(${PROJECT_SOURCE_DIR}/cmake/words.cmake)
endif()

if(BOGGLE_PROGRAM)
  boggle_layer(referee
    SOURCES contestant.cpp entrant.cpp grading.cpp journal.cpp results.cpp series.cpp
            standings.cpp tournament.cpp
            java/sources.cpp java/workshop.cpp
            process/channel.cpp process/keeper.cpp process/meter.cpp process/process.cpp
            process/sandbox.cpp
            report/csv.cpp report/figures.cpp report/html.cpp report/json.cpp
    ABOVE player
    USES boggle-deps::xxhash nlohmann_json::nlohmann_json)
  boggle_embed(boggle-referee report_files ${CMAKE_CURRENT_SOURCE_DIR}/referee/report page.css)
  boggle_embed(boggle-referee java_kit_files ${PROJECT_SOURCE_DIR}/kits/java
    boggle/BoggleMaster.java boggle/BogglePlayer.java boggle/Bot.java BoggleBoard.java SolverPlayer.java)

  add_subdirectory(console)
  add_subdirectory(cli)
  if(BOGGLE_SERVER)
    add_subdirectory(server)
  endif()
endif()
