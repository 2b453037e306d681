#pragma once

#include <filesystem>

#include "platform/system.hpp"
#include "store/data_folder.hpp"

namespace minesweeper {

/// Runs `work` on a data folder. A refusal names the folder.
auto inDataFolder(const std::filesystem::path& path, const auto& work) {
    return located("error.in_file"_text, toText(path), [&] { return work(DataFolder(path)); });
}

}  // namespace minesweeper
