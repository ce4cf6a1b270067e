# Writes FILES as C arrays to OUTPUT.c and OUTPUT.h. Run by serpentine_embed().
set(arrays "")
set(entries "")
set(count 0)
string(REPEAT "0x..," 32 row)
foreach(path IN LISTS FILES)
  if(BASE)
    file(RELATIVE_PATH name "${BASE}" "${path}")
    string(REGEX REPLACE "\\.[^./]*$" "" name "${name}")
  else()
    get_filename_component(name "${path}" NAME_WE)
  endif()
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(REGEX REPLACE "(${row})" "\\1\n" bytes "${bytes}")
  string(APPEND arrays "static const unsigned char FILE_${count}[] = {\n${bytes}0};\n")
  string(APPEND entries "    {\"${name}\", FILE_${count}, sizeof FILE_${count} - 1},\n")
  math(EXPR count "${count} + 1")
endforeach()

# C has no empty arrays, so a list of no files has one blank entry, which is not counted.
set(size ${count})
if(count EQUAL 0)
  set(size 1)
  set(entries "    {0},\n")
endif()

get_filename_component(stem "${OUTPUT}" NAME)
file(WRITE "${OUTPUT}.h"
     "#include \"base/embedded.h\"\n"
     "enum { ${ARRAY}_COUNT = ${count} };\n"
     "extern const embedded_file ${ARRAY}[${size}];\n")
file(WRITE "${OUTPUT}.c"
     "#include \"${stem}.h\"\n${arrays}const embedded_file ${ARRAY}[] = {\n${entries}};\n")
