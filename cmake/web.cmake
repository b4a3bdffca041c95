# Bundles the browser game into `web_files` in `web_folder`.

set(web_folder ${CMAKE_CURRENT_BINARY_DIR}/web)
set(web_files index.html icon.svg main.js main.css)

# A new file matters only once a known one imports it, so the list need not be checked at each build.
file(GLOB_RECURSE web_sources ${PROJECT_SOURCE_DIR}/web/*)
list(TRANSFORM web_files PREPEND ${web_folder}/ OUTPUT_VARIABLE web_outputs)
add_custom_command(OUTPUT ${web_outputs}
  COMMAND ${modules}/.bin/esbuild web/src/main.tsx --bundle --minify --target=es2020 --define:IS_SITE=false
          --charset=utf8 --loader:.ftl=text --log-level=warning --outdir=${web_folder}
  COMMAND ${CMAKE_COMMAND} -E copy web/index.html web/icon.svg ${web_folder}
  DEPENDS ${web_sources} ${PROJECT_SOURCE_DIR}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Bundling the browser game"
  VERBATIM)
