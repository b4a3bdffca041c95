# boggle_install_notices(FOLDER PACKAGE...): the notices of the built-in words, of the libraries that
# the engine uses, and of these other Debian packages, where the system has them.
function(boggle_install_notices folder)
  if(TARGET boggle-words)
    get_target_property(word_notices boggle-words NOTICES)
    install(FILES ${word_notices} DESTINATION ${folder} RENAME words)
  endif()
  foreach(package libbz2-dev libcsv-dev libfast-float-dev libfmt-dev libhunspell-dev liblzma-dev libmagic-dev
                  libutf8proc-dev libxxhash-dev nlohmann-json3-dev zlib1g-dev ${ARGN})
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${folder} RENAME ${package} OPTIONAL)
  endforeach()
endfunction()
