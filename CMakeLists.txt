# The Makefile drives this three ways: native, WebAssembly, and sanitised for the tests.
cmake_minimum_required(VERSION 3.20)
project(sandtable VERSION 0.1.0 LANGUAGES C)

option(SANDTABLE_CHECKED "Build the tests, with sanitisers and a check of the invariants after each action" OFF)
option(SANDTABLE_STRICT "Treat warnings as errors" OFF)
set(SANDTABLE_PAGE "${CMAKE_SOURCE_DIR}/build/sandtable.html" CACHE FILEPATH "The page to build into the program")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER "${CCACHE}")
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# No fused multiply-add: a seed must give the same game on every machine.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2
                    -ffp-contract=off -fno-math-errno "-ffile-prefix-map=${CMAKE_SOURCE_DIR}/=")
if(SANDTABLE_STRICT)
  add_compile_options(-Werror)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  add_compile_options(-mpopcnt)
endif()
if(SANDTABLE_CHECKED)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
  add_compile_definitions(SANDTABLE_CHECKED)
endif()

include(cmake/lists.cmake)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/*.c)
list_games(games_source)
list_scenarios(scenarios_source)
add_library(engine STATIC ${engine_sources} ${games_source} ${scenarios_source})
target_include_directories(engine PUBLIC include src)
target_link_libraries(engine PUBLIC m)
set_source_files_properties(src/api/files.c PROPERTIES COMPILE_DEFINITIONS SANDTABLE_VERSION="${PROJECT_VERSION}")

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_subdirectory(apps/wasm)
  return()
endif()

find_package(PkgConfig REQUIRED)
add_subdirectory(apps)
add_subdirectory(bench/campaign)
add_subdirectory(bench/drill)
if(SANDTABLE_CHECKED)
  enable_testing()
  add_subdirectory(tests)
endif()
