# The static libarchive also names libxml2, in code that --gc-sections drops.
boggle_find_library(archive archive.h archive STATIC archive nettle zstd lzma bz2 z)
boggle_find_library(pugixml pugixml.hpp pugixml STATIC pugixml)
boggle_find_library(seccomp seccomp.h seccomp STATIC seccomp)
boggle_find_library(yaml yaml-cpp/yaml.h yaml-cpp STATIC yaml-cpp)

boggle_layer(referee COLD
  SOURCES assignment.cpp contestant.cpp entrant.cpp scratch_files.cpp series.cpp starter_pack.cpp
          zip_file.cpp grading/checkstyle.cpp grading/diagnosis.cpp grading/exam.cpp
          grading/faulty_tracing.cpp grading/grade.cpp grading/never_unmarking.cpp
          grading/rubric.cpp grading/traps.cpp marks/grade_sheet.cpp marks/gradebook.cpp
          marks/spreadsheet.cpp process/channel.cpp process/meter.cpp process/process.cpp
          process/sandbox.cpp process/supervisor.cpp report/championship_page.cpp report/csv.cpp
          report/feedback.cpp report/figures.cpp report/json.cpp report/race.cpp
          report/student_page.cpp submissions/builder.cpp submissions/class_folder.cpp
          submissions/command_builder.cpp submissions/file_walk.cpp submissions/java_builder.cpp
          submissions/java_tools.cpp submissions/main_file.cpp submissions/site_names.cpp
          submissions/submission.cpp submissions/wanted_files.cpp tournament/journal.cpp
          tournament/results.cpp tournament/standings.cpp tournament/tournament.cpp
  ABOVE pages player
  USES boggle-deps::archive boggle-deps::pugixml boggle-deps::seccomp boggle-deps::yaml)
boggle_embed(boggle-referee java_tool_files ${CMAKE_CURRENT_SOURCE_DIR}/java
  boggle/ConcreteBoggleMaster.java princeton/BoggleBoard.java grader/Attempt.java
  grader/CallGraph.java grader/Compiler.java grader/Excuse.java grader/Source.java
  grader/Submission.java grader/Takes.java)
boggle_embed(boggle-referee kit_files ${PROJECT_SOURCE_DIR}/kits
  assignment/README.md assignment/tricky.txt
  assignment/cpp/adapter.cpp assignment/cpp/assignment.yaml assignment/cpp/boggle_solver.cpp
  assignment/cpp/boggle_solver.hpp
  assignment/python/adapter.py assignment/python/assignment.yaml assignment/python/boggle_solver.py
  carleton/README.md carleton/BoggleGame.java carleton/BoggleSolver.java carleton/checkstyle.xml
  carleton/tests/BoggleSolverTest.java
  courses/carleton.yaml courses/grinnell.yaml courses/princeton.yaml
  cpp/README.md cpp/CMakeLists.txt cpp/bot.cpp
  gradescope/run_autograder gradescope/setup.sh
  grinnell/README.md grinnell/boggle/WordTrie.java grinnell/tests/PlayerTest.java
  java/.vscode/extensions.json java/.vscode/settings.json
  java/BoggleBoard.java java/SolverPlayer.java java/boggle/BoggleMaster.java
  java/boggle/BogglePlayer.java java/boggle/Bot.java java/boggle/Grid.java
  java/boggle/LabSolver.java java/boggle/RetailDice.java java/boggle/WordFile.java
  java/boggle/starter/MyBogglePlayer.java java/tests/SampleBoards.java
  python/README.md python/bot.py)
