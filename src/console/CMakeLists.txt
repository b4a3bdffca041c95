# Each program links the built-in words in the form that suits it.
boggle_layer(console COLD
  SOURCES command.cpp console.cpp countdown.cpp drawing.cpp options.cpp outputs.cpp
          serve_options.cpp
  ABOVE files json
  USES boggle-deps::cli11)
target_compile_definitions(boggle-console PRIVATE BOGGLE_VERSION="${PROJECT_VERSION}")
