# nlohmann/json, from the system (Debian: nlohmann-json3-dev).
find_package(nlohmann_json 3.11 REQUIRED)
