# The program on Windows, where it is linked twice. serpentine.exe opens no console, so cmd and
# PowerShell do not wait for it. They do wait for serpentine.com, which a bare `serpentine` finds first.
enable_language(RC)

# The main thread gets the 8 MiB of stack that Linux gives it.
target_link_options(serpentine_os INTERFACE LINKER:--stack,8388608)

foreach(file IN ITEMS serpentine.rc serpentine.manifest)
  configure_file(${assets}/desktop/${file}.in ${file} @ONLY)
endforeach()
set(resources ${CMAKE_CURRENT_BINARY_DIR}/serpentine.rc)
set_property(SOURCE ${resources} PROPERTY OBJECT_DEPENDS ${assets}/desktop/serpentine.ico
                                          ${CMAKE_CURRENT_BINARY_DIR}/serpentine.manifest)

target_sources(serpentine PRIVATE ${resources})
set_target_properties(serpentine PROPERTIES WIN32_EXECUTABLE ON)

add_executable(serpentine_console main.c ${resources})
target_link_libraries(serpentine_console PRIVATE serpentine_cli serpentine_screens)
target_link_options(serpentine_console PRIVATE -mconsole)
set_target_properties(serpentine_console PROPERTIES OUTPUT_NAME serpentine SUFFIX .com
                                                    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(serpentine serpentine_console)
