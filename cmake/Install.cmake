# What `cmake --install` delivers: the component "library", and the component "game".
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

write_basic_package_version_file(serpentineConfigVersion.cmake COMPATIBILITY SameMajorVersion)

# Makes a component of the library, with its archive in `libdir`. More arguments go to install().
function(install_library component libdir)
  install(TARGETS serpentine_core EXPORT serpentine_${component}
          ARCHIVE DESTINATION ${libdir} COMPONENT ${component} ${ARGN}
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  set(as_part COMPONENT ${component} ${ARGN})
  install(DIRECTORY include/serpentine TYPE INCLUDE ${as_part})
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} ${as_part})

  # The library depends on no other package, so its exported target is the whole configuration.
  set(package_folder ${libdir}/cmake/serpentine)
  install(EXPORT serpentine_${component} NAMESPACE serpentine:: FILE serpentineConfig.cmake
          DESTINATION ${package_folder} ${as_part})
  install(FILES ${PROJECT_BINARY_DIR}/serpentineConfigVersion.cmake
          DESTINATION ${package_folder} ${as_part})

  # The pkg-config file finds the rest from its own place, so an installed tree can be moved.
  GNUInstallDirs_get_absolute_install_dir(full_libdir libdir LIBDIR)
  file(RELATIVE_PATH pc_to_headers ${full_libdir}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/serpentine.pc.in ${component}/serpentine.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${component}/serpentine.pc
          DESTINATION ${libdir}/pkgconfig ${as_part})
endfunction()

install_library(library ${CMAKE_INSTALL_LIBDIR})

if(NOT SERPENTINE_GAME)
  return()
endif()

function(install_for_game folder)
  install(FILES ${ARGN} DESTINATION ${folder} COMPONENT game)
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/Releases.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${changelog})
write_releases(release_for_appstream releases)
set(metainfo org.example.serpentine.metainfo.xml)
configure_file(assets/desktop/${metainfo}.in ${metainfo} @ONLY)

set(share ${CMAKE_INSTALL_DATADIR})
set(manual ${PROJECT_BINARY_DIR}/manual)
install(TARGETS serpentine RUNTIME COMPONENT game)
install_for_game(${share}/applications assets/desktop/serpentine.desktop)
install_for_game(${share}/icons/hicolor/scalable/apps assets/desktop/serpentine.svg)
install_for_game(${share}/metainfo ${PROJECT_BINARY_DIR}/${metainfo})
install_for_game(${share}/bash-completion/completions ${manual}/serpentine.bash RENAME serpentine)
install_for_game(${share}/zsh/site-functions ${manual}/serpentine.zsh RENAME _serpentine)
install_for_game(${CMAKE_INSTALL_MANDIR}/man6 ${manual}/serpentine.6)
install_for_game(${CMAKE_INSTALL_DOCDIR} LICENSE assets/fonts/OFL.txt assets/fonts/OFL-Nunito.txt)
install_for_game(${CMAKE_INSTALL_DOCDIR} CHANGELOG.md)
