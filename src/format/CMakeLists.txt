# Pattern files. This folder holds the table of formats, and what all readers and writers share.
#   rle/, macrocell/  one large format each
#   simple/           formats that fit in one file each
#   informal/         what people type or paste: lists of cells, boards and forum posts
#   rule_file/        finding and reading .rule files
#   board_text/       finding boards in text, for typed boards and for the checker
life_add_sources(life)
# Each codec has a `read` and a `recognises` of its own.
file(GLOB codecs simple/*.cpp informal/*.cpp)
set_property(SOURCE ${codecs} TARGET_DIRECTORY life PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
life_embed_folder(${PROJECT_SOURCE_DIR}/patterns ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_sources(life PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
