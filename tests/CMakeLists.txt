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

# Whatever links this library's heap.c gets it in place of the rules library's allocator.
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC serpentine_cli serpentine_scenes PkgConfig::CHECK
                                          PkgConfig::SDL)
target_compile_definitions(
  test_support PUBLIC _XOPEN_SOURCE=700 PROGRAM="$<TARGET_FILE:serpentine>"
                      SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
add_dependencies(test_support serpentine)

# Each <folder>/test_<name>.c is the test <folder>.<name>.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS suites)
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${source})
  string(REPLACE "." "_" target test_${name})
  add_executable(${target} ${source})
  target_compile_definitions(${target} PRIVATE SUITE_NAME="${name}")
  target_link_libraries(${target} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${target})
endforeach()

target_compile_definitions(test_cli_manual PRIVATE MANUAL="${PROJECT_BINARY_DIR}/manual")

# The tests with more than one thread, which the tsan preset builds and runs.
add_custom_target(threaded_tests)
foreach(name IN ITEMS base.queue cli.snake_solve scenes.accidents scenes.keeping scenes.ladders store.scores)
  string(REPLACE "." "_" target test_${name})
  add_dependencies(threaded_tests ${target})
  set_tests_properties(${name} PROPERTIES LABELS threaded)
endforeach()

get_property(arrows GLOBAL PROPERTY SERPENTINE_ARROWS)
add_test(NAME layering COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DARROWS=${arrows}"
                               -P ${CMAKE_CURRENT_SOURCE_DIR}/Layering.cmake)

add_subdirectory(fuzz)

option(SERPENTINE_BENCH "Build the benchmarks, which need a C++ compiler" OFF)
if(SERPENTINE_BENCH)
  add_subdirectory(bench)
endif()
