find_package(PkgConfig REQUIRED)
if(SERPENTINE_TESTS STREQUAL "AUTO")
  pkg_check_modules(CHECK IMPORTED_TARGET check>=0.15)
  if(NOT CHECK_FOUND)
    message(STATUS "Check was not found, so the tests are left out")
    return()
  endif()
else()
  pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check>=0.15)
endif()

set(SERPENTINE_TESTED_PROGRAM "$<TARGET_FILE:serpentine>" CACHE STRING "The program that the tests run")
mark_as_advanced(SERPENTINE_TESTED_PROGRAM)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
if(WIN32)
  set(system windows)
  include(Windows.cmake)
else()
  set(system posix)
endif()

# Whatever links this library's heap.c gets it in place of the rules library's allocator.
file(GLOB support CONFIGURE_DEPENDS support/*.c support/${system}/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC serpentine_cli serpentine_screens PkgConfig::CHECK
                                          PkgConfig::SDL)
target_compile_definitions(
  test_support PUBLIC _XOPEN_SOURCE=700 PROGRAM="${SERPENTINE_TESTED_PROGRAM}"
                      SAMPLES="${drive}${CMAKE_CURRENT_SOURCE_DIR}/samples"
                      STAGE_RUNS="${CMAKE_CURRENT_SOURCE_DIR}/adventure/runs")
add_dependencies(test_support serpentine)

# These replace functions of the game or of libc for a whole program, so each is linked alone.
set(linked_alone screens.monkey screens.plain_words screens.snake_words)

# These have more than one thread. The tsan preset builds and runs only what they need.
set(threaded base.queue cli.snake_arena cli.snake_solve platform.sound
             screens.accidents screens.autosave
             screens.ladders screens.odds screens.unsaved_writer store.progress store.scores)
add_custom_target(threaded_tests)

# Each <folder>/test_<name>.c is the test <folder>.<name>, and a part of the program test_<folder>.
# A file in a subfolder is <folder>.<subfolder>.<name>, in the same program.
foreach(source IN LISTS suites)
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${source})
  string(REPLACE "/" "." name ${name})
  string(REGEX MATCH "^[^/]+" folder ${source})
  if(left_out_${name} OR left_out_${folder})
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo
                                  "Left out: ${name}: ${left_out_${name}}${left_out_${folder}}")
    set_property(TEST ${name} PROPERTY SKIP_REGULAR_EXPRESSION "Left out")
    continue()
  elseif(name IN_LIST linked_alone)
    string(REPLACE "." "_" target test_${name})
  else()
    set(target test_${folder})
  endif()
  if(NOT TARGET ${target})
    add_executable(${target})
    target_link_libraries(${target} PRIVATE test_support)
  endif()
  target_sources(${target} PRIVATE ${source})
  set_property(SOURCE ${source} PROPERTY COMPILE_DEFINITIONS SUITE_NAME="${name}")
  add_test(NAME ${name} COMMAND ${target} ${name})
  if(name IN_LIST threaded)
    add_dependencies(threaded_tests ${target})
  endif()
endforeach()

# These fail if a listed test has been renamed, which would otherwise drop out unnoticed.
set_property(TEST ${threaded} PROPERTY LABELS threaded)
set_property(TEST ${linked_alone} APPEND PROPERTY LABELS alone)

target_link_options(test_screens_snake_words PRIVATE LINKER:--wrap=fonts_render)
set_property(SOURCE cli/test_manual.c APPEND PROPERTY COMPILE_DEFINITIONS
                                                      MANUAL="${PROJECT_BINARY_DIR}/manual")

add_executable(os_partner os/partner.c)
target_link_libraries(os_partner PRIVATE serpentine_os)
add_dependencies(test_os os_partner)
set_property(SOURCE os/test_child.c APPEND PROPERTY COMPILE_DEFINITIONS
                                                    PARTNER="$<TARGET_FILE:os_partner>")

set_property(SOURCE screens/test_monkey.c APPEND
             PROPERTY COMPILE_DEFINITIONS SCREEN_FOLDER="${PROJECT_SOURCE_DIR}/src/screens")

get_property(arrows GLOBAL PROPERTY SERPENTINE_ARROWS)
add_test(NAME layering COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DARROWS=${arrows}"
                               -P ${CMAKE_CURRENT_SOURCE_DIR}/Layering.cmake)
add_test(NAME sprite_names COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
                                   -P ${CMAKE_CURRENT_SOURCE_DIR}/SpriteNames.cmake)

# This writes the runs by which adventure.stages proves each star.
add_executable(prove adventure/prove.c)
target_link_libraries(prove PRIVATE test_support)

# This takes the pictures for docs/images/make.
if(NOT WIN32)
  add_executable(camera camera/camera.c ${PROJECT_SOURCE_DIR}/src/main.c)
  target_link_libraries(camera PRIVATE serpentine_cli serpentine_screens PkgConfig::SDL)
  target_link_options(camera PRIVATE
                      LINKER:--wrap=os_wall_clock,--wrap=os_fresh_seed,--wrap=os_thread_start)
endif()

add_subdirectory(fuzz)

option(SERPENTINE_BENCH "Build the benchmarks, which need a C++ compiler" OFF)
if(SERPENTINE_BENCH)
  add_subdirectory(bench)
endif()

# This test loads Mesa, which leaks.
set_property(TEST window.graphics APPEND PROPERTY ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)
