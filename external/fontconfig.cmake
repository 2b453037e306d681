# fontconfig finds the installed fonts (Debian: libfontconfig-dev). Windows keeps its fonts in one folder instead.
add_library(font_lookup INTERFACE)
if(NOT WIN32)
    find_package(Fontconfig REQUIRED)
    target_link_libraries(font_lookup INTERFACE Fontconfig::Fontconfig)
endif()
