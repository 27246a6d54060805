# Each unit/FOLDER/NAME.c is a cmocka program, FOLDER-NAME. They all link what is in support/.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC apps PkgConfig::cmocka)

file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/unit" unit/*.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE "\\.c$" "" name "${source}")
  string(REPLACE "/" "-" name "${name}")
  add_executable(${name} "unit/${source}")
  target_link_libraries(${name} PRIVATE support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}")
endforeach()

target_link_options(api-library PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)

add_subdirectory(fuzz)
target_link_libraries(survive-fuzz PRIVATE fuzzing)
target_link_libraries(survive-soak PRIVATE soaking)
target_link_libraries(frontier-house PRIVATE soaking)
target_link_libraries(marnon-house PRIVATE soaking)
target_link_libraries(frontier-house_tactics PRIVATE soaking)
