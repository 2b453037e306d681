#pragma once

#include <string>
#include <vector>

#include "settings/settings.hpp"
#include "store/store.hpp"
#include "store/tables/settings.hpp"

namespace minesweeper::settings {

/// Sets what `texts` has a right value for, and gives the names of the wrong ones.
std::vector<std::string> readSettings(const store::SettingTexts& texts, Settings& settings);

/// Writes only what differs, so that two programs on one folder keep each other's changes.
void saveChangedSettings(store::Store& store, const Settings& before, const Settings& after);

}  // namespace minesweeper::settings
