# Installs what package.json lists into `modules`.

find_program(BOGGLE_NODE node REQUIRED)
find_program(BOGGLE_NPM npm REQUIRED)
set(modules ${PROJECT_SOURCE_DIR}/node_modules)

if(NOT BOGGLE_TESTS AND NOT BOGGLE_WASM)
  set(omit --omit=dev)
endif()
# Here and not in the build, since every build folder shares the one install.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/package-lock.json)
if(${PROJECT_SOURCE_DIR}/package-lock.json IS_NEWER_THAN ${modules}/.package-lock.json)
  execute_process(COMMAND ${BOGGLE_NPM} ci --no-audit --no-fund --loglevel=error ${omit}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
endif()
