# Links the game for a page, and gathers the static files of the site.
foreach(layer engine solver dealing) # The rest is compiled for size.
    target_compile_options(${layer} PRIVATE -O2)
endforeach()
set(MINESWEEPER_WEB_LINK -Os CACHE STRING "How much the browser's program is optimised as it is linked")
set_target_properties(minesweeper PROPERTIES OUTPUT_NAME game)
target_link_options(minesweeper PRIVATE ${MINESWEEPER_WEB_LINK} -lembind -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6
                    -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sASSERTIONS=0
                    -sEXPORTED_RUNTIME_METHODS=FS,callMain -Wno-version-check)

add_executable(pace EXCLUDE_FROM_ALL tests/bench/pace.cpp) # For the benchmark.
target_include_directories(pace PRIVATE tests)
target_link_libraries(pace PRIVATE dealing)
target_link_options(pace PRIVATE -sENVIRONMENT=web -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -Wno-version-check)

find_program(system_python python3 PATHS /usr/bin NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
find_program(system_python python3 NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(web "${CMAKE_CURRENT_LIST_DIR}")

file(GLOB_RECURSE texts CONFIGURE_DEPENDS assets/strings/*.po assets/strings/*.pot src/*.cpp src/*.hpp)
add_custom_command(OUTPUT fonts/fonts.json DEPENDS ${texts} "${web}/make_fonts.py"
    COMMAND "${system_python}" "${web}/make_fonts.py" fonts ${texts}
    COMMENT "Cutting the fonts down to the game's texts" VERBATIM)

get_property(licences GLOBAL PROPERTY LICENCES)
file(GLOB_RECURSE page CONFIGURE_DEPENDS "${web}/*")
add_custom_command(OUTPUT site/index.html DEPENDS minesweeper fonts/fonts.json ${page} assets/sprites/icon.svg
    COMMAND "${system_python}" -B "${web}/make_site.py" "${PROJECT_BINARY_DIR}" "site=${MINESWEEPER_SITE}"
            "game=${PROJECT_SOURCE_DIR}/LICENSE"
            "emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE" "musl=${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT"
            "libcxx=${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT" ${licences}
    COMMENT "Gathering the site" VERBATIM)
add_custom_target(site ALL DEPENDS site/index.html)
add_custom_target(site_package DEPENDS site WORKING_DIRECTORY site VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E make_directory ../../packages
    COMMAND "${CMAKE_COMMAND}" -E tar cf ../../packages/minesweeper-${PROJECT_VERSION}-web.zip --format=zip .)
