# The benchmarks. Only their baseline needs a C++ compiler, which gets the same options as C.
enable_language(CXX)

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
list(FILTER sources EXCLUDE REGEX "/launch_[^/]*$") # These are programs of their own.
add_executable(bench ${sources})
set_target_properties(bench PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF)
target_include_directories(bench PRIVATE ..)
target_compile_definitions(bench PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(bench PRIVATE serpentine_cli serpentine_scenes)
