# What `cmake --install` and CPack deliver.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/boggle)
set(notices_folder ${CMAKE_INSTALL_DOCDIR}/notices)

install(TARGETS boggle EXPORT boggleTargets)
foreach(layer text os core dictionary files solver generate proof game player words)
  if(TARGET boggle-${layer})
    set_target_properties(boggle-${layer} PROPERTIES EXPORT_NAME ${layer})
    install(TARGETS boggle-${layer} EXPORT boggleTargets)
  endif()
endforeach()
install(DIRECTORY include/boggle TYPE INCLUDE)
install(EXPORT boggleTargets NAMESPACE boggle:: DESTINATION ${package_folder})
write_basic_package_version_file(boggleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
if(BOGGLE_HUNSPELL)
  set(hunspell_dependency [["hunspell;hunspell-1.7"]])
endif()
configure_file(cmake/boggleConfig.cmake boggleConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/boggleConfig.cmake cmake/prefer_libiconv.cmake
  ${PROJECT_BINARY_DIR}/boggleConfigVersion.cmake DESTINATION ${package_folder})

install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY kits DESTINATION ${CMAKE_INSTALL_DATADIR}/boggle USE_SOURCE_PERMISSIONS
  PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE)

if(BOGGLE_PACKS)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/words DESTINATION ${CMAKE_INSTALL_DATADIR}/boggle
    FILES_MATCHING PATTERN *.dict PATTERN en.pack)
endif()

# The notices of what is compiled in, where the system has them.
set(compiled_in libfast-float-dev libfmt-dev libxxhash-dev nlohmann-json3-dev)
if(TARGET boggle-words)
  get_target_property(word_notices boggle-words NOTICES)
  if(word_notices)
    install(FILES ${word_notices} DESTINATION ${notices_folder} RENAME words)
  endif()
endif()

if(BOGGLE_PROGRAM)
  list(APPEND compiled_in libbz2-dev libcli11-dev libcsv-dev libkainjow-mustache-dev libhunspell-dev liblzma-dev libmagic-dev libutf8proc-dev zlib1g-dev)
  install(TARGETS boggle-cli)
  install(FILES ${PROJECT_BINARY_DIR}/manual.man DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME boggle.1)
  install(FILES ${PROJECT_BINARY_DIR}/manual.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME boggle)
  # Debian's zsh looks in the one under /usr, and in the other under /usr/local.
  foreach(folder site-functions vendor-completions)
    install(FILES ${PROJECT_BINARY_DIR}/manual.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} RENAME _boggle)
  endforeach()
  foreach(form man bash zsh)
    add_custom_command(OUTPUT manual.${form} COMMAND boggle-cli manual ${form} > manual.${form} DEPENDS boggle-cli)
  endforeach()
  add_custom_target(boggle-manual ALL DEPENDS manual.man manual.bash manual.zsh)
endif()

if(TARGET boggle-referee-program)
  install(TARGETS boggle-referee-program DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/boggle)
endif()

if(TARGET boggle-server)
  list(APPEND compiled_in libboost1.81-dev libsqlitecpp-dev)
  install(TARGETS boggle-server DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/boggle)
  install(FILES deploy/Caddyfile deploy/boggle.service DESTINATION ${CMAKE_INSTALL_DATADIR}/boggle/deploy)
  foreach(module preact uqr)
    install(FILES node_modules/${module}/LICENSE DESTINATION ${notices_folder} RENAME ${module})
  endforeach()
endif()

foreach(package IN LISTS compiled_in)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${notices_folder} RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The boggle contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Boggle solver, referee for bots, and game")
set(CPACK_PACKAGE_DESCRIPTION "Solves boards of any size in nineteen languages, runs championships
between programs, and serves a game for browsers. Includes the C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, wordnet-base")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "checkstyle, default-jdk-headless, junit4, libcsv-dev, libhunspell-dev, libmagic-dev, libutf8proc-dev, zlib1g-dev")
include(CPack)
