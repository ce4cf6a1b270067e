# The benchmarks. Only their baseline needs a C++ compiler, which gets the same options as C.
enable_language(CXX)

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
list(FILTER sources EXCLUDE REGEX "/launch_[^/]*$") # These are programs of their own.
add_executable(bench ${sources})
set_target_properties(bench PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF)
target_include_directories(bench PRIVATE ..)
target_compile_definitions(bench PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(bench PRIVATE serpentine_cli serpentine_screens)

# The window's benchmarks start programs as the tests do, and compare the game with a bare one.
add_executable(launch_bare launch_bare.c)
target_link_libraries(launch_bare PRIVATE PkgConfig::SDL)
target_sources(bench PRIVATE ../support/posix/process.c ../support/posix/scratch.c ../support/suite.c)
target_sources(bench PRIVATE ../support/model_player.c ../support/stage_runs.c)
target_link_libraries(bench PRIVATE PkgConfig::CHECK)
target_compile_definitions(bench PRIVATE PROGRAM="$<TARGET_FILE:serpentine>"
                                         BARE_PROGRAM="$<TARGET_FILE:launch_bare>")
add_dependencies(bench serpentine launch_bare)

# These two differ only in loading the libraries for the system's fonts.
foreach(program IN ITEMS empty_with_text empty_without_text)
  add_executable(${program} launch_empty.c)
  target_link_options(${program} PRIVATE LINKER:--no-as-needed)
  target_link_libraries(${program} PRIVATE PkgConfig::SDL)
  string(TOUPPER ${program} macro)
  target_compile_definitions(bench PRIVATE ${macro}="$<TARGET_FILE:${program}>")
  add_dependencies(bench ${program})
endforeach()
target_link_libraries(empty_with_text PRIVATE PkgConfig::TEXT)
