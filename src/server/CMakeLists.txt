boggle_find_library(boost boost/beast.hpp boost_url STATIC boost_url)
boggle_find_library(sqlite sqlite3.h sqlite3 STATIC sqlite3)
boggle_find_library(sqlitecpp SQLiteCpp/SQLiteCpp.h SQLiteCpp STATIC SQLiteCpp)
include(${PROJECT_SOURCE_DIR}/cmake/web.cmake)

target_link_libraries(boggle-deps::sqlitecpp INTERFACE boggle-deps::sqlite)

boggle_program(boggle-server boggle-server
  SOURCES main.cpp log.cpp system.cpp http/network.cpp http/public_url.cpp
          http/routes.cpp http/transport.cpp storage/database.cpp
          storage/sqlite_storage.cpp
  ABOVE console rooms
  USES boggle-compact-words boggle-deps::boost boggle-deps::sqlitecpp)
# It takes longest of all, and seldom changes.
set_source_files_properties(http/transport.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
boggle_embed(boggle-server web_files ${web_folder} ${web_files})
