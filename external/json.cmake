# nlohmann/json, from the system (Debian: nlohmann-json3-dev).
if(CMAKE_CROSSCOMPILING)
    host_headers(nlohmann_json::nlohmann_json nlohmann)
else()
    find_package(nlohmann_json 3.11 REQUIRED)
endif()
