# Appended to the manual's FetchContent project, to check that the library keeps to itself.
get_cmake_property(packages PACKAGES_FOUND)
get_cmake_property(absent PACKAGES_NOT_FOUND)
get_directory_property(cached CACHE_VARIABLES)
get_directory_property(options COMPILE_OPTIONS)
list(REMOVE_ITEM packages Git) # FetchContent's own.
list(FILTER cached INCLUDE REGEX "^(SERPENTINE_|CPACK_|PKG_CONFIG|CMAKE_INSTALL_.*DIR)")
set(leaks ${packages} ${absent} ${cached} ${options} ${CMAKE_BUILD_TYPE} ${CMAKE_C_STANDARD})

foreach(kind IN ITEMS COMPILE_OPTIONS COMPILE_DEFINITIONS COMPILE_FEATURES LINK_OPTIONS)
  get_property(passed_on TARGET serpentine_core PROPERTY INTERFACE_${kind})
  list(APPEND leaks ${passed_on})
endforeach()
list(FILTER leaks EXCLUDE REGEX "NOTFOUND$")
if(leaks)
  message(FATAL_ERROR "The library has leaked: ${leaks}")
endif()

# With BUILD_SHARED_LIBS this is a shared library, which needs position-independent code.
add_library(plugin example.c)
target_link_libraries(plugin PRIVATE serpentine::core)
