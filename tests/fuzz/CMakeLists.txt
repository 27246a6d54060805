file(GLOB targets CONFIGURE_DEPENDS targets/*.c)
add_library(fuzzing OBJECT ${targets} mutate.c require.c seeds.c)
target_link_libraries(fuzzing PUBLIC apps soaking)
# The targets stand in for these: see each one's __wrap_ function.
target_link_options(fuzzing PUBLIC
                    -Wl,--wrap=process_start,--wrap=process_stop,--wrap=shard_checksum,--wrap=database_open)

add_executable(fuzz EXCLUDE_FROM_ALL libfuzzer.c)
target_link_libraries(fuzz PRIVATE fuzzing)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
