# SQLite, from the system (Debian: libsqlite3-dev). A cross build compiles Debian's source, which needs make and tclsh.
if(NOT CMAKE_CROSSCOMPILING)
    find_package(SQLite3 3.35 REQUIRED)
    return()
endif()

debian_source(folder sqlite3 bookworm)
if(NOT folder)
    message(FATAL_ERROR "The source of SQLite could not be fetched. Unpack it into ${MINESWEEPER_SOURCES}/sqlite3.")
endif()
if(NOT EXISTS "${folder}/sqlite3.c")
    execute_process(COMMAND sh -c "./configure --disable-tcl && make sqlite3.c" WORKING_DIRECTORY "${folder}"
                    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()
file(COPY "${folder}/sqlite3.h" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/include")
add_library(sqlite STATIC "${folder}/sqlite3.c")
target_include_directories(sqlite SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/include")
target_compile_definitions(sqlite PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
if(EMSCRIPTEN)
    # A write-ahead log needs shared memory. Without one, the whole database is always in its one file.
    target_compile_definitions(sqlite PRIVATE SQLITE_OMIT_WAL SQLITE_THREADSAFE=0 SQLITE_TEMP_STORE=3 SQLITE_OMIT_JSON
                               SQLITE_OMIT_DEPRECATED SQLITE_OMIT_SHARED_CACHE SQLITE_OMIT_UTF16 SQLITE_NO_SYNC)
    target_compile_options(sqlite PRIVATE -Oz -w)
else()
    target_compile_options(sqlite PRIVATE -O1 -w)
endif()
add_library(SQLite::SQLite3 ALIAS sqlite)
install_licence(sqlite3 "${folder}/LICENSE.md")
