# serpentine_module(<folder> [RULES] [USES <folder>...] [LINKS <target>...])
#
# Makes a target of one folder of src/. USES are its arrows: the folders that it may include, along
# with all that those may. The layering test checks the sources against them. RULES folders make up
# the library, serpentine::core. Of the subfolders posix and windows, only the system's own is built.
function(serpentine_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "RULES" "" "USES;LINKS")
  set(target serpentine_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.c)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/posix/[^/]+$")
  else()
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]+$")
  endif()

  if(arg_RULES)
    add_library(${target} OBJECT ${sources})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    target_sources(serpentine_core PRIVATE $<TARGET_OBJECTS:${target}>)
  else()
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC serpentine_core PRIVATE ${arg_LINKS})
  endif()
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)

  set(reach ${name})
  foreach(used IN LISTS arg_USES)
    target_link_libraries(${target} PUBLIC serpentine_${used})
    get_target_property(further serpentine_${used} SERPENTINE_REACH)
    list(APPEND reach ${further})
  endforeach()
  list(REMOVE_DUPLICATES reach)
  set_target_properties(${target} PROPERTIES SERPENTINE_REACH "${reach}")
  list(JOIN reach "," reach)
  set_property(GLOBAL APPEND PROPERTY SERPENTINE_ARROWS "${name}:${reach}")
endfunction()

# serpentine_embed(<target> <ARRAY> <file>... [BASE <folder>])
#
# Compiles files into a target, as `embedded_file ARRAY[]` in a header named after the array.
# Each is named without its extension: by its path from BASE, or else without its folder.
function(serpentine_embed target array)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "BASE" "")
  set(files ${arg_UNPARSED_ARGUMENTS})
  string(TOLOWER ${array} stem)
  set(folder ${PROJECT_BINARY_DIR}/generated)
  add_custom_command(
    OUTPUT ${folder}/${stem}.c ${folder}/${stem}.h
    COMMAND ${CMAKE_COMMAND} -DARRAY=${array} -DOUTPUT=${folder}/${stem} "-DFILES=${files}"
            -DBASE=${arg_BASE} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${folder}/${stem}.c ${folder}/${stem}.h)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
