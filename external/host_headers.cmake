# For a cross build: makes `target` of a header-only library that is installed on this machine. The cross compiler is
# shown that one folder, because the rest of this machine's headers would clash with its own.
function(host_headers target folder)
    find_path(${folder}_parent ${folder} PATHS /usr/local/include /usr/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
              REQUIRED)
    file(COPY "${${folder}_parent}/${folder}" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/include")
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/include")
endfunction()
