foreach(program fit compare)
  add_executable(campaign-${program} EXCLUDE_FROM_ALL ${program}.c attacks.c)
  target_link_libraries(campaign-${program} PRIVATE engine)
endforeach()
