cmake_minimum_required(VERSION 3.21)
project(serpentine VERSION 1.1.0 DESCRIPTION "Snake, and Snakes and Ladders" LANGUAGES C)

# Inside another project these are all off, and stay out of its cache, unless it sets them itself.
if(PROJECT_IS_TOP_LEVEL)
  option(SERPENTINE_GAME "Build the game, and not only the rules library" ON)
  option(SERPENTINE_INSTALL "Add the rules for cmake --install" ON)
  option(SERPENTINE_WERROR "Treat warnings as errors" OFF)
  set(SERPENTINE_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO for whenever Check is found")
  set(SERPENTINE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

include(cmake/Compiler.cmake)
include(cmake/Modules.cmake)

add_subdirectory(src)

if(SERPENTINE_GAME)
  add_subdirectory(cmake/manual)
endif()

if(SERPENTINE_INSTALL)
  include(cmake/Install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Package.cmake)
  endif()
endif()

if(SERPENTINE_GAME AND SERPENTINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
