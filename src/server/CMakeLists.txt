find_package(Boost 1.74 REQUIRED CONFIG)
find_package(SQLite3 REQUIRED)
boggle_find_c_library(sqlitecpp SQLiteCpp/SQLiteCpp.h SQLiteCpp)
include(${PROJECT_SOURCE_DIR}/cmake/web.cmake)

add_executable(boggle-server
  transport.cpp cupboard.cpp hall.cpp main.cpp network.cpp room.cpp settings.cpp site.cpp
  spoilers.cpp store.cpp views.cpp wordnet.cpp)
set_target_properties(boggle-server PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(boggle-deps::sqlitecpp INTERFACE SQLite::SQLite3)
target_link_libraries(boggle-server PRIVATE
  boggle-console Boost::headers boggle-deps::sqlitecpp)
boggle_embed(boggle-server web_files ${web_folder} ${web_files})
