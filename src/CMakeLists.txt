# The library: the rules and the computer players. It needs nothing but the C library. It is static
# even with BUILD_SHARED_LIBS, because its structs may grow between releases, and its code can go
# into a shared library.
add_library(serpentine_core STATIC)
add_library(serpentine::core ALIAS serpentine_core)
set_target_properties(serpentine_core PROPERTIES OUTPUT_NAME serpentine EXPORT_NAME core)
target_include_directories(serpentine_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(serpentine_core PUBLIC $<$<BOOL:${UNIX}>:m>)

serpentine_module(base RULES)
serpentine_module(snake RULES USES base)
serpentine_module(ai RULES USES snake)
serpentine_module(ladders RULES USES base)

set(assets ${PROJECT_SOURCE_DIR}/assets)
serpentine_embed(serpentine_ladders SP_BOARD_FILES ${assets}/boards/classic.txt
                 ${assets}/boards/garden.txt ${assets}/boards/river.txt ${assets}/boards/summit.txt)

# From gentle to hard, which is the campaign's order.
set(levels meadow orchard brackets crossing wells courtyard diamond canal combs
           chambers temple scrolls citadel labyrinth)
list(TRANSFORM levels REPLACE ".+" "${assets}/levels/\\0.txt")
serpentine_embed(serpentine_snake SP_LEVEL_FILES ${levels})

if(NOT SERPENTINE_GAME)
  return()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18
                  SDL2_image>=2.0.5)
# The system's fonts are found by fontconfig, except on Windows.
set(text_modules freetype2 harfbuzz>=2.6 fribidi>=1.0)
if(NOT WIN32)
  list(APPEND text_modules fontconfig)
endif()
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET GLOBAL ${text_modules})
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson>=2.13)

serpentine_module(os USES base LINKS Threads::Threads)
serpentine_module(options USES ai ladders)
serpentine_module(match USES options)
serpentine_module(record USES match)
serpentine_module(draft USES options)
serpentine_module(store USES record draft os)
serpentine_module(trophies USES store)
serpentine_module(report USES store)
serpentine_module(bots USES report)
serpentine_module(cli USES bots trophies)
serpentine_module(gfx USES base LINKS PkgConfig::SDL PkgConfig::TEXT)
serpentine_module(platform USES gfx LINKS PkgConfig::SDL)
serpentine_module(ui USES platform options)
serpentine_module(app USES ui bots trophies)
serpentine_module(screens USES app)

# Under strict C11, Linux's C libraries hide POSIX until asked. The other systems hide nothing.
target_compile_definitions(serpentine_os PRIVATE _DEFAULT_SOURCE)
target_compile_definitions(serpentine_cli PRIVATE SERPENTINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(serpentine_store PUBLIC PkgConfig::JANSSON)

file(GLOB stages CONFIGURE_DEPENDS ${assets}/adventure/*.txt)
serpentine_embed(serpentine_options ADVENTURE_FILES ${stages})
file(GLOB puzzles CONFIGURE_DEPENDS ${assets}/puzzles/*.txt)
serpentine_embed(serpentine_options PUZZLE_FILES ${puzzles})

serpentine_embed(serpentine_report PRINT_FILES ${assets}/print/parts.xml)

serpentine_embed(serpentine_gfx FONT_FILES ${assets}/fonts/Nunito-Bold.ttf
                 ${assets}/fonts/Nunito-ExtraBold.ttf ${assets}/fonts/Inter-Medium.otf
                 ${assets}/fonts/Inter-Bold.otf)

file(GLOB_RECURSE sprites CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/*.svg)
list(TRANSFORM sprites PREPEND ${assets}/)
serpentine_embed(serpentine_gfx SPRITE_FILES ${sprites} BASE ${assets})

file(GLOB worlds CONFIGURE_DEPENDS ${assets}/worlds/*/*.txt)
serpentine_embed(serpentine_ui WORLD_FILES ${worlds} BASE ${assets}/worlds)

serpentine_embed(serpentine_ui WARDROBE_FILES ${assets}/wardrobe/unlocks.txt
                 ${assets}/wardrobe/skins.txt)

file(GLOB tunes CONFIGURE_DEPENDS ${assets}/tunes/*.txt)
serpentine_embed(serpentine_platform TUNE_FILES ${tunes})
file(GLOB sounds CONFIGURE_DEPENDS ${assets}/sounds/*.txt)
serpentine_embed(serpentine_platform SOUND_FILES ${sounds})

add_executable(serpentine main.c)
target_link_libraries(serpentine PRIVATE serpentine_cli serpentine_screens)
set_target_properties(serpentine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  include(${PROJECT_SOURCE_DIR}/cmake/WindowsProgram.cmake)
endif()
