# libsandtable, shared and static, from the engine's own objects. Both show only the names in sandtable.h.
set_target_properties(engine PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(shared SHARED $<TARGET_OBJECTS:engine>)
target_link_libraries(shared PRIVATE m)
target_link_options(shared PRIVATE -Wl,--no-undefined)
# Programs written against a release keep working, so the number in the soname never rises.
set_target_properties(shared PROPERTIES OUTPUT_NAME sandtable VERSION ${PROJECT_VERSION} SOVERSION 0)

# An archive shows every object's names to the linker, hidden or not, so the objects are first joined into one.
add_custom_command(OUTPUT libsandtable.a
  COMMAND ${CMAKE_LINKER} -r -o sandtable.o --whole-archive $<TARGET_FILE:engine>
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden sandtable.o
  COMMAND ${CMAKE_AR} rcs libsandtable.a sandtable.o
  DEPENDS engine)
add_custom_target(static ALL DEPENDS libsandtable.a)
