# Gives the .deb the library in Debian's multiarch folder. Run by cpack, before each kind of package.
if(CPACK_GENERATOR STREQUAL "DEB")
  list(SUBLIST CPACK_INSTALL_CMAKE_PROJECTS 0 2 build)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${build} game / ${build} multiarch /)
endif()
