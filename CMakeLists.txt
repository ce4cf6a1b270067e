cmake_minimum_required(VERSION 3.21)
project(serpentine VERSION 1.0.0 DESCRIPTION "Snake, and Snakes and Ladders" LANGUAGES C)

option(SERPENTINE_GAME "Build the game, and not only the rules library" ${PROJECT_IS_TOP_LEVEL})
option(SERPENTINE_WERROR "Treat warnings as errors" OFF)
set(SERPENTINE_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO for whenever Check is found")
set(SERPENTINE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Modules.cmake)

add_subdirectory(src)

if(SERPENTINE_GAME AND SERPENTINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
