# Rearranges the staged files where Debian's customs differ from everyone's. Run by cpack.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

# Debian's zsh does not look in /usr/share/zsh/site-functions.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

execute_process(COMMAND gzip -9n ${share}/man/man6/serpentine.6 COMMAND_ERROR_IS_FATAL ANY)

# Systems that leave out documentation still keep a file of this name.
set(doc ${share}/doc/serpentine)
file(READ ${doc}/LICENSE code)
file(READ ${doc}/OFL-Nunito.txt nunito)
file(READ ${doc}/OFL.txt inter)
file(WRITE ${doc}/copyright "${code}\nThe program contains the Nunito typeface:\n\n${nunito}"
                            "\nThe program contains the Inter typeface:\n\n${inter}")
file(REMOVE ${doc}/LICENSE ${doc}/OFL-Nunito.txt ${doc}/OFL.txt)
