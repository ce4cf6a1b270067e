# What `cmake --install` delivers: the component "library", and the component "game".
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/serpentine)
install(TARGETS serpentine_core EXPORT serpentine ARCHIVE COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/serpentine TYPE INCLUDE COMPONENT library)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT library)

# The library depends on no other package, so its exported target is the whole configuration.
install(EXPORT serpentine NAMESPACE serpentine:: FILE serpentineConfig.cmake
        DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(serpentineConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/serpentineConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

# The pkg-config file finds the rest from its own place, so an installed tree can be moved.
file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/serpentine.pc.in serpentine.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/serpentine.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)

if(NOT SERPENTINE_GAME)
  return()
endif()

function(install_for_game folder)
  install(FILES ${ARGN} DESTINATION ${folder} COMPONENT game)
endfunction()

set(share ${CMAKE_INSTALL_DATADIR})
set(manual ${PROJECT_BINARY_DIR}/manual)
install(TARGETS serpentine RUNTIME COMPONENT game)
install_for_game(${share}/applications assets/desktop/serpentine.desktop)
install_for_game(${share}/icons/hicolor/scalable/apps assets/desktop/serpentine.svg)
install_for_game(${share}/metainfo assets/desktop/org.example.serpentine.metainfo.xml)
install_for_game(${share}/bash-completion/completions ${manual}/serpentine.bash RENAME serpentine)
install_for_game(${share}/zsh/site-functions ${manual}/serpentine.zsh RENAME _serpentine)
install_for_game(${CMAKE_INSTALL_MANDIR}/man6 ${manual}/serpentine.6)
install_for_game(${CMAKE_INSTALL_DOCDIR} LICENSE assets/fonts/OFL.txt assets/fonts/OFL-Nunito.txt)
