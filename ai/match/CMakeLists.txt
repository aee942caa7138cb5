damas_sources_in(sources .)
add_library(damas_match STATIC ${sources})
target_link_libraries(damas_match PUBLIC damas_hub)
