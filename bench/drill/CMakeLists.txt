# The trainer of Frontier's veteran, which treats its tables of floats as arrays.
add_executable(drill EXCLUDE_FROM_ALL critic.c game.c main.c pool.c)
target_compile_options(drill PRIVATE -fno-strict-aliasing)
target_link_libraries(drill PRIVATE engine)
