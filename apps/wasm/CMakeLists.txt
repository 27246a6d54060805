# The module exports the public header, and whatever a file here marks with WASM_EXPORT.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(sandtable ${sources})
set_target_properties(sandtable PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
target_link_libraries(sandtable PRIVATE -Wl,--whole-archive engine -Wl,--no-whole-archive)
target_link_options(sandtable PRIVATE -mexec-model=reactor -Wl,--stack-first -Wl,-z,stack-size=2097152
                    -Wl,--export-dynamic -Wl,--strip-all)
