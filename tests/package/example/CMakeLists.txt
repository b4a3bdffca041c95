cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

if(BOGGLE_URL)
  include(FetchContent)
  set(BOGGLE_WORDS ON)
  FetchContent_Declare(boggle GIT_REPOSITORY ${BOGGLE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(boggle)
else()
  find_package(boggle REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE boggle::boggle boggle::words)
