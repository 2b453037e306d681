# SDL2, SDL2_ttf and SDL2_image, from the system (Debian: libsdl2-dev, libsdl2-ttf-dev, libsdl2-image-dev).
# A cross build compiles them from Debian's sources.
if(CMAKE_CROSSCOMPILING)
    include(sdl2_static.cmake)
    foreach(package libsdl2 libsdl2-ttf libsdl2-image freetype)
        install_licence(${package} "${MINESWEEPER_SOURCES}/${package}/debian/copyright")
    endforeach()
    set(linkage -static)
endif()
find_package(SDL2 2.26 REQUIRED)
find_package(SDL2_ttf 2.20 REQUIRED)
find_package(SDL2_image REQUIRED) # 2.6 or later; Debian 12 does not state its version to CMake.
add_library(sdl2 INTERFACE)
target_link_libraries(sdl2 INTERFACE SDL2::SDL2${linkage} SDL2_ttf::SDL2_ttf${linkage} SDL2_image::SDL2_image${linkage})
target_compile_definitions(sdl2 INTERFACE SDL_MAIN_HANDLED) # Or on Windows SDL.h would rename `main`.
