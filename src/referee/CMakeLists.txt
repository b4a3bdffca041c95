boggle_find_library(archive archive.h archive)
boggle_find_library(seccomp seccomp.h seccomp)

boggle_layer(referee
  SOURCES contestant.cpp entrant.cpp series.cpp
          grading/exam.cpp
          process/channel.cpp process/meter.cpp process/process.cpp process/sandbox.cpp
          process/supervisor.cpp
          report/csv.cpp report/figures.cpp report/html.cpp report/json.cpp
          submissions/archive.cpp submissions/java_builder.cpp submissions/sources.cpp
          tournament/journal.cpp tournament/results.cpp tournament/standings.cpp
          tournament/tournament.cpp
  ABOVE player
  USES boggle-deps::archive boggle-deps::seccomp boggle-deps::xxhash)
boggle_embed(boggle-referee report_files ${CMAKE_CURRENT_SOURCE_DIR}/report page.css)
boggle_embed(boggle-referee java_kit_files ${PROJECT_SOURCE_DIR}/kits/java
  boggle/BoggleMaster.java boggle/BogglePlayer.java boggle/Bot.java BoggleBoard.java SolverPlayer.java)
