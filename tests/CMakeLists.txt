include(GoogleTest)

# Optimising the tests' own code would take longer than it saves, and sanitizing it would double its time to compile.
if(NOT MSVC)
    add_compile_options(-O0 -g0)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj) # An unoptimised batch has more sections than a plain object file can hold.
endif()
if(MINESWEEPER_SANITIZE MATCHES "address|undefined")
    add_compile_options(-fno-sanitize=address,undefined)
endif()

# Of a template or an inline function the linker takes the first copy. So the layers under test go first, whole, and it
# is their sanitized copies that run.
function(link_layers_first target)
    foreach(top IN LISTS ARGN)
        get_target_property(below ${top} ALLOWED_LAYERS)
        list(APPEND layers ${below})
    endforeach()
    list(REMOVE_DUPLICATES layers)
    list(TRANSFORM layers REPLACE "(.+)" "$<TARGET_FILE:\\1>")
    target_link_options(${target} PRIVATE LINKER:--whole-archive ${layers} LINKER:--no-whole-archive)
endfunction()

add_precompiled_header(test_precompiled precompiled.hpp app GTest::gmock)

sources_in(sources support)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC app GTest::gmock nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
                           PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
compile_in_batches(test_support)
target_precompile_headers(test_support REUSE_FROM test_precompiled)

# add_tests(<folder> [libraries]): one program with the tests in that folder.
function(add_tests folder)
    string(REPLACE / _ target ${folder}_tests)
    sources_in(sources ${folder})
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${target} PRIVATE test_support GTest::gmock_main ${ARGN})
    compile_in_batches(${target})
    if(MINESWEEPER_SANITIZE AND CMAKE_SYSTEM_NAME STREQUAL Linux AND (ARGN OR TARGET ${folder}))
        string(REGEX REPLACE ".*/.*" "" own_layer ${folder})
        link_layers_first(${target} ${own_layer} ${ARGN})
    endif()
    target_precompile_headers(${target} REUSE_FROM test_precompiled)
    if(NOT folder MATCHES "^(wine|packages)$" AND NOT CMAKE_CROSSCOMPILING)
        gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
    endif()
endfunction()

# These also run as Windows programs.
foreach(folder engine platform jobs solver dealing replay coach store wording view app)
    add_tests(${folder})
endforeach()
if(WIN32)
    return()
endif()

add_tests(e2e/cli)
add_dependencies(e2e_cli_tests minesweeper-cli)
if(MINESWEEPER_CONSOLE)
    add_tests(console console)
    add_tests(spoken spoken)
    add_tests(e2e/console)
    add_dependencies(e2e_console_tests minesweeper-console)
endif()
if(MINESWEEPER_WINDOW)
    add_tests(window window)
    add_tests(e2e/window)
    add_dependencies(e2e_window_tests minesweeper)
endif()
if(MINESWEEPER_WINDOW AND MINESWEEPER_CONSOLE)
    add_tests(e2e/both window console)
    add_tests(e2e/manual)
    add_dependencies(e2e_manual_tests minesweeper minesweeper-console minesweeper-cli)
    target_compile_definitions(e2e_manual_tests PRIVATE MAN_PAGE_FOLDER="${PROJECT_BINARY_DIR}/assets/linux/man")
endif()

# A native program that plays the Windows ones; wine/run.sh starts it.
add_tests(wine)
add_dependencies(wine_tests minesweeper-cli)
set_target_properties(wine_tests PROPERTIES EXCLUDE_FROM_ALL ON)

# Checks and plays what ./run package has made.
add_tests(packages)
set_target_properties(packages_tests PROPERTIES EXCLUDE_FROM_ALL ON)
