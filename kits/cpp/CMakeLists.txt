cmake_minimum_required(VERSION 3.25)
project(bot LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# An installed boggle, or else the checkout that this folder is in.
if(NOT TARGET boggle::boggle)
  find_package(boggle QUIET)
endif()
if(NOT TARGET boggle::boggle)
  if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/../../src/solver)
    message(FATAL_ERROR "boggle was not found. Install it, and give -DCMAKE_PREFIX_PATH=ITS_PREFIX.")
  endif()
  add_subdirectory(../.. boggle EXCLUDE_FROM_ALL)
endif()

add_executable(bot bot.cpp)
target_link_libraries(bot PRIVATE boggle::boggle)
