#pragma once

#include <fmt/format.h>

#include <filesystem>

#include "platform/system.hpp"
#include "store/folder/data_folder.hpp"
#include "wording/wording.hpp"

namespace minesweeper::cli {

/// Whether a command may change the data folder.
enum class FolderUse { Reading, Writing };

/// Runs `work` on a data folder, after a warning if its latest changes cannot be read. An error names the folder.
auto withDataFolder(const std::filesystem::path& path, FolderUse use, const wording::Wording& words, const auto& work) {
    const store::DataFolder folder(path);
    const std::optional<Message> warning = use == FolderUse::Writing ? folder.keepDamagedWal() : folder.walWarning();
    if (warning)
        platform::writeTo(
            platform::Stream::Errors,
            fmt::format("minesweeper-cli: {}\n", words("error.in_file"_text, platform::toText(path), *warning)));
    return withErrorLocation("error.in_file"_text, platform::toText(path), [&] {
        try {
            return work(folder);
        } catch (const store::StoreError& error) {
            if (error.kind() != store::StoreError::Kind::Damaged) throw;
            throwUserError("store.try_repair"_text, error.reason());
        }
    });
}

}  // namespace minesweeper::cli
