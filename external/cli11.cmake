# CLI11, from the system (Debian: libcli11-dev).
find_package(CLI11 2 REQUIRED)
