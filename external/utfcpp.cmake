# utfcpp, for UTF-16, from the system (Debian: libutfcpp-dev). It is only headers.
if(CMAKE_CROSSCOMPILING)
    host_headers(utfcpp utf8cpp)
else()
    find_path(UTFCPP_INCLUDE_DIR utf8cpp/utf8.h REQUIRED)
    add_library(utfcpp INTERFACE IMPORTED GLOBAL)
    target_include_directories(utfcpp INTERFACE "${UTFCPP_INCLUDE_DIR}")
endif()
