include(${PROJECT_SOURCE_DIR}/cmake/EmbedTexts.cmake)

damas_sources_in(sources .)
add_library(damas_tactics STATIC ${sources})
target_link_libraries(damas_tactics PUBLIC damas_ai_internal)
damas_embed_texts(damas_tactics puzzles puzzles/*.pdn)
