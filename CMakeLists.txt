# The Makefile drives this three ways: native, WebAssembly, and sanitised for the tests.
cmake_minimum_required(VERSION 3.21)
project(sandtable VERSION 0.2.0 LANGUAGES C)

option(SANDTABLE_CHECKED "Build the tests, with sanitisers and a check of the invariants after each action" OFF)
option(SANDTABLE_COVERAGE "Have clang count the lines that the tests run, in place of the sanitisers" OFF)
option(SANDTABLE_FUZZ "With SANDTABLE_CHECKED and clang, add the counters that guide libFuzzer" OFF)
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
if(SANDTABLE_COVERAGE)
  add_compile_options(-O1 -fprofile-instr-generate -fcoverage-mapping)
  add_link_options(-fprofile-instr-generate)
elseif(SANDTABLE_CHECKED)
  # These levels compile in half the time of -O1 -g, and a report still gives its lines.
  add_compile_options(-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SANDTABLE_CHECKED)
  add_compile_definitions(SANDTABLE_CHECKED)
endif()
if(SANDTABLE_FUZZ)
  add_compile_options(-O2 -fsanitize=fuzzer-no-link "-fsanitize-coverage-ignorelist=${CMAKE_SOURCE_DIR}/tests/fuzz/unguided.txt")
endif()

include(cmake/lists.cmake)
include(cmake/weights.cmake)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/*.c)
list_games(games_source)
list_shipped(scenarios_source scenarios scenarios/*.sand scenarios/*.variant)
list_shipped(rule_sets_source rule_sets rule-sets/*.rules)
add_library(engine STATIC ${engine_sources} ${games_source} ${scenarios_source} ${rule_sets_source})
target_include_directories(engine PUBLIC include src)
target_link_libraries(engine PUBLIC m)
embed_weights(engine)
set_source_files_properties(src/api/files.c PROPERTIES COMPILE_DEFINITIONS SANDTABLE_VERSION="${PROJECT_VERSION}")

# What runs once for a player is built small, which shortens the build and the page. Play and search are built fast.
set(cold_sources ${engine_sources})
list(FILTER cold_sources INCLUDE REGEX "/src/(api|core/(army|generate)|games/[a-z]+/(show|generate)|lab/(report|variants|balance))/")
if(NOT SANDTABLE_CHECKED)
  set_property(SOURCE ${cold_sources} APPEND PROPERTY COMPILE_OPTIONS $<IF:$<C_COMPILER_ID:Clang>,-Oz,-Os>)
endif()

# The evaluation's network is many times as slow if it is sanitised, or if gcc unrolls and jams its loops, as at -O3.
# clang-tidy reads the checked build's options, and does not know gcc's own.
if(SANDTABLE_CHECKED)
  set_property(SOURCE src/core/ai/graph_network.c APPEND PROPERTY COMPILE_OPTIONS -O2 -ftree-vectorize -fno-sanitize=all)
else()
  set_property(SOURCE src/core/ai/graph_network.c APPEND PROPERTY COMPILE_OPTIONS
               $<$<C_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  # The page has a limit of size, so there only the rules and the networks keep their unrolled loops, and less is built fast.
  set(warm_sources ${engine_sources})
  list(REMOVE_ITEM warm_sources ${cold_sources})
  list(FILTER warm_sources EXCLUDE REGEX "/src/core/ai/|/(frontier|marnon)/rules/|/lab/bench|/ai/(networks|policy)\\.c")
  set_property(SOURCE ${warm_sources} APPEND PROPERTY COMPILE_OPTIONS -O2 -fno-unroll-loops)
  list(FILTER warm_sources INCLUDE REGEX "/(notation|incidents|campaign|play|review|lab|text)/|/ai/(explain|practice|training)")
  set_property(SOURCE ${warm_sources} APPEND PROPERTY COMPILE_OPTIONS -Oz)
  # The module exports the public header, and malloc for the strings that the page passes in.
  add_executable(sandtable $<TARGET_OBJECTS:engine>)
  set_target_properties(sandtable PROPERTIES SUFFIX .wasm LINKER_LANGUAGE C)
  target_link_options(sandtable PRIVATE -mexec-model=reactor -Wl,--stack-first -Wl,-z,stack-size=2097152
                      -Wl,--export-dynamic -Wl,--export=malloc -Wl,--strip-all -Wl,--compress-relocations)
  return()
endif()

find_package(PkgConfig REQUIRED)
add_subdirectory(apps)
add_subdirectory(bench/campaign)
add_subdirectory(tests/soak)
if(SANDTABLE_CHECKED)
  enable_testing()
  add_subdirectory(tests)
else()
  include(cmake/library.cmake)
endif()
