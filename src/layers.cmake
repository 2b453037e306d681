# The sources below `folder` that belong to this system: *_win32.cpp on Windows, *_posix.cpp elsewhere. In the browser,
# name_web.cpp takes the place of name_posix.cpp, or of name_desktop.cpp, which is for both of the others.
function(sources_in result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix(_test)?\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_win32(_test)?\\.cpp$")
    endif()
    set(for_web ${sources})
    list(FILTER for_web INCLUDE REGEX "_web\\.cpp$")
    if(EMSCRIPTEN)
        list(TRANSFORM for_web REPLACE "_web\\.cpp$" _posix.cpp OUTPUT_VARIABLE for_posix)
        list(REMOVE_ITEM sources ${for_posix})
        list(FILTER sources EXCLUDE REGEX "_desktop\\.cpp$")
    else()
        list(REMOVE_ITEM sources ${for_web})
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Sources are compiled in batches, which builds three times faster. So file-local names must differ within a layer.
set(MINESWEEPER_BATCH 30 CACHE STRING "Sources compiled together: fewer rebuild sooner, more build faster from cold")
function(compile_in_batches target)
    if(MINESWEEPER_BATCH EQUAL 1)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${MINESWEEPER_BATCH})
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "_win32\\.cpp$") # Keeps the macros of windows.h out of other files.
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Most code spends its time waiting for the player, so an optimised build spends little time on it.
function(optimise_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${MINESWEEPER_LIGHT_OPTIMISATION}>)
    endif()
endfunction()

# add_precompiled_header(<target> <header> <libraries>...): other targets take it with REUSE_FROM <target>.
function(add_precompiled_header target header)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
    target_link_libraries(${target} PRIVATE ${ARGN})
    target_precompile_headers(${target} PRIVATE ${header})
    set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
endfunction()

function(enable_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4)
    else()
        # Designated initialisers leave out the members that keep their default.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers)
    endif()
    if(EMSCRIPTEN) # Only Clang counts a change of sign among the conversions.
        target_compile_options(${target} PRIVATE -Wno-sign-conversion)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${MINESWEEPER_WERROR})
endfunction()

# add_layer(<folder> [FAST] [ON <layers>] [USES <libraries>] [PROGRAM <name>])
# Makes the folder one library; with PROGRAM, its main.cpp becomes that program. A FAST layer is fully optimised, and
# any other uses the target that `precompiled_header` names.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer FAST PROGRAM "ON;USES")
    sources_in(sources ${name})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC ${layer_ON} ${layer_USES})
    set_target_properties(${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
    compile_in_batches(${name})
    add_include_check(${name} ${layer_ON})

    if(layer_PROGRAM)
        add_executable(${layer_PROGRAM} ${name}/main.cpp)
        target_link_libraries(${layer_PROGRAM} PRIVATE ${name})
    endif()
    foreach(target ${name} ${layer_PROGRAM})
        enable_warnings(${target})
        if(NOT layer_FAST)
            optimise_lightly(${target})
            target_precompile_headers(${target} REUSE_FROM ${precompiled_header})
        endif()
    endforeach()
endfunction()

# Checks what the layer `name` includes, given the layers below it. No compiler waits for the check.
function(add_include_check name)
    set(allowed ${name})
    foreach(below IN LISTS ARGN)
        get_target_property(inherited ${below} ALLOWED_LAYERS)
        list(APPEND allowed ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${name} PROPERTIES ALLOWED_LAYERS "${allowed}")

    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.hpp)
    add_custom_command(OUTPUT ${name}.checked DEPENDS ${files} check_includes.cmake
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name}" "-DALLOWED=${allowed}"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake"
        COMMAND "${CMAKE_COMMAND}" -E touch ${name}.checked
        COMMENT "Checking what ${name} includes" VERBATIM)
    target_sources(check_includes PRIVATE ${name}.checked)
endfunction()
