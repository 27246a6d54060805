pkg_check_modules(libraries REQUIRED IMPORTED_TARGET popt libedit libevent sqlite3 libsodium jansson)
find_package(Threads REQUIRED)

# All but main, so that the tests can link it too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.c server/*.c system/*.c)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.c$")
list_commands(commands_source)
add_library(apps STATIC ${sources} ${commands_source})
target_include_directories(apps PUBLIC .)
target_compile_definitions(apps PUBLIC _DEFAULT_SOURCE _XOPEN_SOURCE=700)
target_link_libraries(apps PUBLIC engine PkgConfig::libraries Threads::Threads)

set(page_gzip "${CMAKE_CURRENT_BINARY_DIR}/sandtable.html.gz")
add_custom_command(OUTPUT "${page_gzip}" COMMAND gzip -9n < "${SANDTABLE_PAGE}" > "${page_gzip}" DEPENDS "${SANDTABLE_PAGE}")
set_source_files_properties(server/page.c PROPERTIES OBJECT_DEPENDS "${page_gzip}"
                            COMPILE_DEFINITIONS "PAGE_PATH=\"${SANDTABLE_PAGE}\";PAGE_GZIP_PATH=\"${page_gzip}\"")

add_executable(sandtable cli/main.c)
target_link_libraries(sandtable PRIVATE apps)
set_target_properties(sandtable PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
