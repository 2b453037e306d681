#include "store/tables/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "engine/text.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper::store {
namespace {

std::vector<std::string_view> itemsOfList(std::string_view text, char separator) {
    std::vector<std::string_view> items;
    while (!text.empty()) {
        const std::string_view item = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(item.size() + 1, text.size()));
        if (!item.empty()) items.push_back(item);
    }
    return items;
}

}  // namespace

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

void changeListSetting(Database& database, std::string_view name, std::string_view before, std::string_view after) {
    const std::string storedText = loadSettings(database)[std::string(name)];
    const std::string_view separator = name == savedBoardsSetting ? "\n" : " ";
    const std::vector<std::string_view> stored = itemsOfList(storedText, separator.front());
    const std::vector<std::string_view> old = itemsOfList(before, separator.front());
    std::vector<std::string_view> items = itemsOfList(after, separator.front());
    const auto has = [](const auto& list, std::string_view item) { return std::ranges::count(list, item) > 0; };

    std::erase_if(items, [&](std::string_view item) { return has(old, item) && !has(stored, item); });
    for (const std::string_view item : stored) {
        if (!has(old, item) && !has(items, item)) items.push_back(item);
    }
    saveSetting(database, name, fmt::format("{}", fmt::join(items, separator)));
}

void saveSetting(Database& database, std::string_view name, std::string_view value) {
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value);
}

void deleteSetting(Database& database, std::string_view name) {
    database.run("DELETE FROM settings WHERE name = ?", name);
}

}  // namespace minesweeper::store
