#pragma once

#include <fmt/format.h>

#include <filesystem>

#include "platform/system.hpp"
#include "store/folder/data_folder.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

/// Whether a command may change the data folder.
enum class FolderUse { Reading, Writing };

/// Runs `work` on a data folder, after a warning if its latest changes cannot be read. An error names the folder.
auto withDataFolder(const std::filesystem::path& path, FolderUse use, const Wording& words, const auto& work) {
    const DataFolder folder(path);
    const std::optional<Message> warning = use == FolderUse::Writing ? folder.keepDamagedWal() : folder.walWarning();
    if (warning)
        writeTo(Stream::Errors,
                fmt::format("minesweeper-cli: {}\n", words("error.in_file"_text, toText(path), *warning)));
    return withErrorLocation("error.in_file"_text, toText(path), [&] {
        try {
            return work(folder);
        } catch (const StoreError& error) {
            if (error.kind() != StoreError::Kind::Damaged) throw;
            throwUserError("store.try_repair"_text, error.reason());
        }
    });
}

}  // namespace minesweeper
