include(GoogleTest)

sources_in(sources support)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC app GTest::gmock)
target_compile_definitions(test_support PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
                           PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
compile_in_batches(test_support)

# add_tests(<folder> [libraries]): one program with the tests in that folder.
function(add_tests folder)
    sources_in(sources ${folder})
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${folder}_tests PRIVATE test_support GTest::gmock_main ${ARGN})
    compile_in_batches(${folder}_tests)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

add_tests(engine)
add_tests(platform)
add_tests(solver)
add_tests(dealing)
add_tests(replay)
add_tests(coach)
add_tests(e2e)
add_dependencies(e2e_tests minesweeper-cli)
