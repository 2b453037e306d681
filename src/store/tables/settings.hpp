#pragma once

#include <map>
#include <string>
#include <string_view>

namespace minesweeper::store {

class Database;

/// The stored text of each setting, by its name.
using SettingTexts = std::map<std::string, std::string, std::less<>>;

/// Reads every setting that the player has changed.
[[nodiscard]] SettingTexts loadSettings(Database& database);
/// The setting that holds the player's name.
inline constexpr std::string_view playerNameSetting = "player-name";
/// Reads that name. It is empty if none is set.
[[nodiscard]] std::string playerName(Database& database);

// These two settings are lists. Programs and devices each add to them, so they are merged and never replaced.

inline constexpr std::string_view masteredLessonsSetting = "lessons-mastered";
inline constexpr std::string_view savedBoardsSetting = "saved-boards";
[[nodiscard]] constexpr bool isListSetting(std::string_view name) {
    return name == masteredLessonsSetting || name == savedBoardsSetting;
}
/// Stores the change of a list from `before` to `after`, and keeps what another program has added or removed meanwhile.
void changeListSetting(Database& database, std::string_view name, std::string_view before, std::string_view after);

void saveSetting(Database& database, std::string_view name, std::string_view value);
/// Removes a setting, so that its default applies again.
void deleteSetting(Database& database, std::string_view name);

}  // namespace minesweeper::store
