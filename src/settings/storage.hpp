#pragma once

#include <string>
#include <vector>

#include "settings/settings.hpp"
#include "store/store.hpp"
#include "store/tables/settings.hpp"

namespace minesweeper {

/// Sets what `texts` has a right value for, and gives the names of the wrong ones.
std::vector<std::string> readSettings(const SettingTexts& texts, Settings& settings);

/// Writes only what differs, so that two programs on one folder keep each other's changes.
void saveChangedSettings(Store& store, const Settings& before, const Settings& after);

}  // namespace minesweeper
