# Each *_bench.cpp is a program. `./run bench` runs them all, and each prints its figures beside their targets.
add_library(bench_support STATIC report.cpp ../support/folders.cpp ../support/process_posix.cpp
            ../support/desktop_posix.cpp ../support/player.cpp ../support/pages.cpp ../support/boards.cpp)
target_include_directories(bench_support PUBLIC ..)
target_link_libraries(bench_support PUBLIC app benchmark::benchmark)
target_compile_definitions(bench_support PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
                           PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
if(NOT MINESWEEPER_WINDOW)
    list(FILTER sources EXCLUDE REGEX "(window|screens)_bench")
endif()
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE bench_support)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS self_play/*.cpp)
add_executable(self_play ${sources})
set_target_properties(self_play PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/tools")
target_include_directories(self_play PRIVATE ..)
target_link_libraries(self_play PRIVATE dealing)
compile_in_batches(self_play)
# The browser's benchmark holds this against the same program in WebAssembly.
add_executable(pace pace.cpp)
target_include_directories(pace PRIVATE ..)
target_link_libraries(pace PRIVATE dealing)

if(MINESWEEPER_WINDOW)
    find_package(X11 REQUIRED)
    target_link_libraries(screens_bench PRIVATE window)
    target_link_libraries(window_bench PRIVATE window X11::X11)
endif()
