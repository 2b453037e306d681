#pragma once

#include <map>
#include <string>

#include "store/sqlite.hpp"

namespace minesweeper {

using SettingTexts = std::map<std::string, std::string, std::less<>>;

[[nodiscard]] inline SettingTexts loadSettings(Database& database) {
    SettingTexts texts;
    for (Statement rows = database.query("SELECT name, value FROM settings"); rows.next();) {
        const std::string name(rows.bytes());
        texts[name] = rows.bytes();
    }
    return texts;
}

inline void saveSetting(Database& database, std::string_view name, std::string_view value) {
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value);
}

inline void forgetSetting(Database& database, std::string_view name) {
    database.run("DELETE FROM settings WHERE name = ?", name);
}

}  // namespace minesweeper
