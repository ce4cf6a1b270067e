# Rearranges the staged files where Debian's customs differ from everyone's. Run by cpack.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(share ${usr}/share)
set(doc ${share}/doc/serpentine)

# Games have a folder of their own. The note to lintian says why a link stays behind.
file(MAKE_DIRECTORY ${usr}/games)
file(RENAME ${usr}/bin/serpentine ${usr}/games/serpentine)
file(CREATE_LINK ../games/serpentine ${usr}/bin/serpentine SYMBOLIC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/../assets/desktop/lintian-overrides
               ${share}/lintian/overrides/serpentine COPYONLY NO_SOURCE_PERMISSIONS)

# Debian's zsh does not look in /usr/share/zsh/site-functions.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

include(${CMAKE_CURRENT_LIST_DIR}/Releases.cmake)
write_releases(release_for_debian releases)
file(WRITE ${doc}/changelog "${releases}")
file(REMOVE ${doc}/CHANGELOG.md)

execute_process(COMMAND gzip -9n ${share}/man/man6/serpentine.6 ${doc}/changelog
                COMMAND_ERROR_IS_FATAL ANY)

# Systems that leave out documentation still keep a file of this name.
file(READ ${doc}/LICENSE code)
file(READ ${doc}/OFL-Nunito.txt nunito)
file(READ ${doc}/OFL.txt inter)
file(WRITE ${doc}/copyright "${code}\nThe program contains the Nunito typeface:\n\n${nunito}"
                            "\nThe program contains the Inter typeface:\n\n${inter}")
file(REMOVE ${doc}/LICENSE ${doc}/OFL-Nunito.txt ${doc}/OFL.txt)
