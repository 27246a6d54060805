add_executable(campaign-compare EXCLUDE_FROM_ALL compare.c)
target_link_libraries(campaign-compare PRIVATE apps)
