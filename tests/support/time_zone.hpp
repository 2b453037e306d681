#pragma once

#include <cstdlib>
#include <ctime>
#include <optional>
#include <string>

namespace minesweeper {

/// Sets the local time zone for as long as it lives. `name` is in the form of the variable TZ, such as "PST8PDT".
class TimeZone {
public:
    explicit TimeZone(const std::string& name) {
        if (const char* const before = std::getenv("TZ")) before_ = before;
        set(name);
    }
    ~TimeZone() { set(before_); }
    TimeZone(const TimeZone&) = delete;
    TimeZone& operator=(const TimeZone&) = delete;

private:
    static void set(const std::optional<std::string>& name) {
#ifdef _WIN32
        _putenv_s("TZ", name.value_or("").c_str());
        _tzset();
#else
        if (name) {
            setenv("TZ", name->c_str(), 1);
        } else {
            unsetenv("TZ");
        }
        tzset();
#endif
    }

    std::optional<std::string> before_;
};

}  // namespace minesweeper
