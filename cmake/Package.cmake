# What `cpack` makes: a tarball, and a .deb wherever Debian's tools can work out its dependencies.
set(CPACK_GENERATOR TGZ)
find_program(SERPENTINE_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(SERPENTINE_SHLIBDEPS)
if(SERPENTINE_SHLIBDEPS AND SERPENTINE_GAME)
  list(APPEND CPACK_GENERATOR DEB)
  # The package files name the library's folder, so Debian's is installed afresh and not moved.
  install_library(multiarch lib/${CMAKE_LIBRARY_ARCHITECTURE} EXCLUDE_FROM_ALL)
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "The Serpentine authors")
set(CPACK_PACKAGE_CONTACT "The Serpentine authors <serpentine@example.org>")
set(CPACK_PACKAGE_FILE_NAME
    serpentine-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION
    "Two games for the desktop, played by keyboard, mouse or gamepad, alone or with
others. The rules are included as a static C library, with its headers.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/DebianComponents.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianLayout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For names in the scripts that the game's own typefaces lack.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")

# CPack's source packages would sweep up the build folders. `git archive` does that job.
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
