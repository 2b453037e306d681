# Dear ImGui 1.90.1 with its SDL_Renderer back end. The first that exists is taken: a copy in external/imgui or among
# the downloaded sources, a system library of the 1.90 series, Debian's source package, the upstream tag.
function(imgui_from_source folder)
    add_library(imgui STATIC "${folder}/imgui.cpp" "${folder}/imgui_draw.cpp" "${folder}/imgui_tables.cpp"
                "${folder}/imgui_widgets.cpp" "${folder}/backends/imgui_impl_sdlrenderer2.cpp")
    target_include_directories(imgui SYSTEM PUBLIC "${folder}" "${folder}/backends")
    target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEMO_WINDOWS IMGUI_USE_WCHAR32)
    target_link_libraries(imgui PUBLIC sdl2)
    set_target_properties(imgui PROPERTIES UNITY_BUILD ON)
    if(NOT MSVC AND NOT EMSCRIPTEN) # More would double its time to compile.
        target_compile_options(imgui PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    if(EMSCRIPTEN) # Its Clang is newer than this ImGui.
        target_compile_options(imgui PRIVATE -Wno-nontrivial-memcall)
    endif()
    install_licence(imgui "${folder}/LICENSE.txt")
endfunction()

foreach(copy "${CMAKE_CURRENT_LIST_DIR}/imgui" "${MINESWEEPER_SOURCES}/imgui")
    if(EXISTS "${copy}/imgui.cpp")
        imgui_from_source("${copy}")
        return()
    endif()
endforeach()

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND AND NOT CMAKE_CROSSCOMPILING)
    # Later versions changed the arguments of the back end.
    pkg_check_modules(system_imgui QUIET IMPORTED_TARGET GLOBAL imgui>=1.90.1 imgui<1.90.7)
    find_path(imgui_backend imgui_impl_sdlrenderer2.h HINTS ${system_imgui_INCLUDE_DIRS} PATH_SUFFIXES backends)
    if(system_imgui_FOUND AND imgui_backend)
        add_library(imgui INTERFACE)
        target_include_directories(imgui SYSTEM INTERFACE "${imgui_backend}")
        target_link_libraries(imgui INTERFACE PkgConfig::system_imgui sdl2)
        install_licence(imgui /usr/share/doc/libimgui-dev/copyright)
        return()
    endif()
endif()

debian_source(imgui_SOURCE_DIR imgui trixie)
if(NOT imgui_SOURCE_DIR)
    include(FetchContent)
    FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.90.1 GIT_SHALLOW ON)
    FetchContent_MakeAvailable(imgui)
endif()
imgui_from_source("${imgui_SOURCE_DIR}")
