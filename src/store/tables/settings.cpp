#include "store/tables/settings.hpp"

#include "engine/text.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper::store {

SettingTexts loadSettings(Database& database) {
    SettingTexts texts;
    for (Statement rows = database.query("SELECT name, value FROM settings"); rows.next();) {
        const std::string name(rows.bytes());
        texts[name] = rows.bytes();
    }
    return texts;
}

std::string playerName(Database& database) {
    Statement row = database.query("SELECT value FROM settings WHERE name = ?", playerNameSetting);
    return row.next() ? std::string(trimmed(row.bytes())) : "";
}

void saveSetting(Database& database, std::string_view name, std::string_view value) {
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value);
}

void deleteSetting(Database& database, std::string_view name) {
    database.run("DELETE FROM settings WHERE name = ?", name);
}

}  // namespace minesweeper::store
