# CLI11, from the system (Debian: libcli11-dev).
if(CMAKE_CROSSCOMPILING)
    host_headers(CLI11::CLI11 CLI)
else()
    find_package(CLI11 2 REQUIRED)
endif()
