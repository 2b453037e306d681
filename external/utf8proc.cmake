# utf8proc, for UTF-8 and character widths, from the system (Debian: libutf8proc-dev). A cross build compiles Debian's
# source, which is one C file.
if(NOT CMAKE_CROSSCOMPILING)
    find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
    find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
    add_library(utf8proc UNKNOWN IMPORTED GLOBAL)
    set_target_properties(utf8proc PROPERTIES IMPORTED_LOCATION "${UTF8PROC_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${UTF8PROC_INCLUDE_DIR}")
    return()
endif()

debian_source(folder utf8proc bookworm)
if(NOT folder)
    message(FATAL_ERROR "The source of utf8proc could not be fetched. Unpack it into ${MINESWEEPER_SOURCES}/utf8proc.")
endif()
file(COPY "${folder}/utf8proc.h" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/include")
add_library(utf8proc STATIC "${folder}/utf8proc.c")
target_include_directories(utf8proc SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/include")
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
target_compile_options(utf8proc PRIVATE -O1 -w)
install_licence(utf8proc "${folder}/LICENSE.md")
