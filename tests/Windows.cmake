# The suites and folders that cannot run on Windows, each with its reason. ctest shows them as
# skipped. A single test is left out with POSIX_ONLY, of support/system.h.
set(left_out_window "it drives an X server of its own")
set(left_out_cli.manual "the man page and the completions are not for Windows")
set(left_out_cli.output "it starts the program through a POSIX shell")
set(left_out_cli.snake_arena "its bots are POSIX shell commands")
set(left_out_screens.bots "its bots are POSIX shell commands")

# Some samples are a data folder, whose path must be absolute. Wine calls the root folder Z:.
if(CMAKE_CROSSCOMPILING)
  set(drive Z:)
endif()

# What only a left-out test needs is unused here, and check.h declares Microsoft's older formats.
add_compile_options(-Wno-unused-variable -Wno-unused-function -Wformat=0)

# The tests themselves compile sooner unoptimised.
add_compile_options(-O0)

# The tests call the C library with paths in UTF-8, which this manifest makes it understand.
add_library(test_manifest OBJECT support/windows/manifest.rc)
target_include_directories(test_manifest PRIVATE support/windows)
link_libraries($<TARGET_OBJECTS:test_manifest>)

# SDL's flags would rename main(), and take away the console.
set_property(SOURCE support/suite_main.c adventure/prove.c PROPERTY COMPILE_OPTIONS -Umain)
add_link_options(-mconsole)

# It may include only the public headers, so it cannot avoid isnan() as base/nan.h does.
set_property(SOURCE release/test_client_1_1.c PROPERTY COMPILE_OPTIONS -Wno-float-conversion)
