# fontconfig finds the installed fonts (Debian: libfontconfig-dev). Windows keeps its fonts in one folder instead,
# and the page brings its own.
add_library(font_lookup INTERFACE)
if(NOT WIN32 AND NOT EMSCRIPTEN)
    find_package(Fontconfig REQUIRED)
    target_link_libraries(font_lookup INTERFACE Fontconfig::Fontconfig)
endif()
