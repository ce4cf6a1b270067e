# The language, warnings and sanitizers, for everything in this project.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # Nothing reads errno after maths, so sqrtf can be one instruction.
  add_compile_options(-fno-math-errno)
endif()

# A project that only uses the library has no use for warnings about it.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND PROJECT_IS_TOP_LEVEL)
  set(c_warnings -Wstrict-prototypes -Wmissing-prototypes)
  add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wcast-qual -Wvla
    "$<$<COMPILE_LANGUAGE:C>:${c_warnings}>"
    # Text is cut to fit its buffer on purpose.
    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>
    $<$<BOOL:${SERPENTINE_WERROR}>:-Werror>)
endif()

if(SERPENTINE_SANITIZE)
  # Without -fno-sanitize-recover, a test would print undefined behaviour and still pass.
  add_compile_options(-fsanitize=${SERPENTINE_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SERPENTINE_SANITIZE})
endif()
