include(layers.cmake)

# A folder may include only itself and the folders that it is built on, directly or not.
add_layer(engine USES fmt::fmt)
add_layer(platform ON engine USES Threads::Threads)
add_layer(solver ON engine)
add_layer(dealing ON solver USES Threads::Threads)
add_layer(replay ON dealing platform)
add_layer(coach ON replay)
add_layer(app ON coach USES assets CLI11::CLI11 nlohmann_json::nlohmann_json)
add_layer(cli ON app PROGRAM minesweeper-cli)

target_compile_definitions(engine PUBLIC MINESWEEPER_VERSION="${PROJECT_VERSION}")
if(WIN32)
    target_link_libraries(platform PUBLIC shell32)
else()
    find_package(Iconv REQUIRED)
    target_link_libraries(platform PUBLIC Iconv::Iconv)
endif()
