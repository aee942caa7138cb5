damas_sources_in(sources .)
add_library(damas_hub STATIC ${sources})
target_link_libraries(damas_hub PUBLIC damas_ai_internal PRIVATE fmt::fmt)
target_compile_definitions(damas_hub PRIVATE DAMAS_VERSION="${PROJECT_VERSION}")
