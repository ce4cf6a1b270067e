# The man page and the completions, written from the table that the parser and --help read.
add_executable(serpentine_write_manual main.c man.c shells.c)
target_link_libraries(serpentine_write_manual PRIVATE serpentine_cli)

set(folder ${PROJECT_BINARY_DIR}/manual)
file(MAKE_DIRECTORY ${folder})
set(pages "")
foreach(suffix IN ITEMS 6 bash zsh)
  set(template ${PROJECT_SOURCE_DIR}/assets/desktop/serpentine.${suffix}.in)
  set(page ${folder}/serpentine.${suffix})
  add_custom_command(
    OUTPUT ${page}
    COMMAND serpentine_write_manual ${suffix} ${template} ${page}
    DEPENDS serpentine_write_manual ${template}
    VERBATIM)
  list(APPEND pages ${page})
endforeach()
add_custom_target(serpentine_manual DEPENDS ${pages})

# Whoever has built the program can then install it.
add_dependencies(serpentine serpentine_manual)
