add_library(boggle-console STATIC command.cpp console.cpp options.cpp serve_options.cpp)
target_compile_definitions(boggle-console PRIVATE BOGGLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(boggle-console
  PUBLIC boggle-game boggle::words boggle-settings fmt::fmt-header-only nlohmann_json::nlohmann_json
  PRIVATE CLI11::CLI11)
