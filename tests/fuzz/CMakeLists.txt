# Each fuzz_<name>.c is the test fuzz.<name>, which replays its seeds and corpus/<name>/. The fuzz
# preset links it with libFuzzer instead, and adds the target fuzz-<name>, which looks for more.
option(SERPENTINE_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)
set(SERPENTINE_FUZZ_SECONDS 600 CACHE STRING "How long a fuzz-<name> target runs")

add_library(fuzz_support OBJECT fuzz.c ../support/${system}/scratch.c ../support/suite.c)
target_include_directories(fuzz_support PUBLIC ..)
target_compile_definitions(fuzz_support PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(fuzz_support PUBLIC serpentine_cli PkgConfig::CHECK)
if(SERPENTINE_FUZZ)
  target_link_options(fuzz_support INTERFACE -fsanitize=fuzzer)
else()
  target_sources(fuzz_support PRIVATE replay.c)
endif()

# serpentine_fuzz(<name> [<folder of seeds>...])
function(serpentine_fuzz name)
  add_executable(fuzz_${name} fuzz_${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)

  set(folders ${ARGN} tests/fuzz/corpus/${name})
  list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)
  list(TRANSFORM folders APPEND /* OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${patterns})
  add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${inputs})

  if(SERPENTINE_FUZZ)
    # libFuzzer adds to the first folder only, so the sources stay as they are.
    add_custom_target(
      fuzz-${name}
      COMMAND ${CMAKE_COMMAND} -E make_directory found/${name}
      COMMAND fuzz_${name} found/${name} ${folders} -artifact_prefix=${name}-
              -dict=${CMAKE_CURRENT_SOURCE_DIR}/dictionaries/${name}.dict
              -max_total_time=${SERPENTINE_FUZZ_SECONDS} -timeout=30 -print_final_stats=1
      USES_TERMINAL VERBATIM)
  endif()
endfunction()

set(released tests/samples/release-1.1.0/serpentine)
set(levels assets/levels assets/adventure assets/puzzles tests/samples/levels ${released}/levels)
set(boards assets/boards tests/samples/boards ${released}/boards)
serpentine_fuzz(board ${boards})
serpentine_fuzz(board_draft ${boards})
serpentine_fuzz(bot)
serpentine_fuzz(draft ${levels})
serpentine_fuzz(level ${levels})
serpentine_fuzz(looks)
serpentine_fuzz(opened ${released}/unsaved)
serpentine_fuzz(options)
serpentine_fuzz(progress tests/samples/progress ${released})
serpentine_fuzz(record tests/samples/records ${released}/saves ${released}/replays)
serpentine_fuzz(scores tests/samples/scores ${released})
serpentine_fuzz(settings tests/samples/settings ${released})
serpentine_fuzz(tune assets/tunes assets/sounds)

target_link_libraries(fuzz_looks PRIVATE serpentine_ui)
target_sources(fuzz_opened PRIVATE ${PROJECT_SOURCE_DIR}/src/screens/typed_path.c)
target_link_libraries(fuzz_tune PRIVATE serpentine_platform)
