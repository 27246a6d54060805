add_library(soaking STATIC EXCLUDE_FROM_ALL soak.c invent.c invent_armies.c invent_battle.c invent_events.c invent_rules.c invent_surprises.c invent_war.c)
target_include_directories(soaking PUBLIC ..)
target_compile_definitions(soaking PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(soaking PUBLIC engine)

add_executable(soak EXCLUDE_FROM_ALL main.c)
target_link_libraries(soak PRIVATE soaking)
