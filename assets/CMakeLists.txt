# Strings, themes, sprites, puzzles and the names of countries are compiled into the programs, so that they run from any folder.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" strings/*.po strings/*.pot themes/* sprites/*)
list(APPEND files countries.txt puzzles.txt)
set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
add_custom_command(OUTPUT "${source}" DEPENDS ${files} embed.cmake
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DOUTPUT=${source}" -P embed.cmake
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" COMMENT "Embedding the assets" VERBATIM)
add_library(assets STATIC "${source}")
target_include_directories(assets PRIVATE "${PROJECT_SOURCE_DIR}/src")
