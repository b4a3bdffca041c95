# The package, ready to import, in python/ of the build folder.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)

set(package ${PROJECT_BINARY_DIR}/python/boggle)
Python_add_library(boggle-python MODULE WITH_SOABI batches.cpp engine.cpp proofs.cpp word_columns.cpp)
boggle_configure(boggle-python ABOVE json files proof words USES pybind11::headers)
target_compile_definitions(boggle-python PRIVATE BOGGLE_VERSION="${PROJECT_VERSION}")
set_target_properties(boggle-python PROPERTIES
  OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY ${package} CXX_VISIBILITY_PRESET hidden)
# The glue is not where the time goes, and its templates are slow to optimize.
set_source_files_properties(engine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)

file(MAKE_DIRECTORY ${package})
file(GLOB modules RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/boggle boggle/*.py)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/boggle/${module} ${package}/${module} SYMBOLIC COPY_ON_ERROR)
endforeach()
file(CREATE_LINK ${PROJECT_BINARY_DIR}/words ${package}/words SYMBOLIC)

if(SKBUILD)
  if(LINUX)
    # Another distribution's libstdc++ may be older.
    target_link_options(boggle-python PRIVATE -static-libstdc++ LINKER:--gc-sections,--exclude-libs,ALL)
  endif()
  install(TARGETS boggle-python DESTINATION boggle)
  boggle_install_notices(${SKBUILD_METADATA_DIR}/licenses/notices pybind11-dev)
endif()
