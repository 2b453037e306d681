#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace minesweeper {

struct FileQuestion {
    enum class Purpose { Open, Save, Folder };

    Purpose purpose = Purpose::Open;
    std::string title;
    std::filesystem::path folder;
    std::string name;                     ///< Proposed, when saving.
    std::vector<std::string> extensions;  ///< Such as ".evf".
    std::string kindLabel;                ///< What files with those are called.
    std::string allLabel;                 ///< And files of any kind.
};

struct FileAnswer {
    enum class Outcome { Picked, Cancelled, Failed };

    Outcome outcome = Outcome::Failed;
    std::filesystem::path file;
};

/// Whether the system has a dialog for files: Win32's own, or else zenity or kdialog.
[[nodiscard]] bool hasFileDialog();

/// Shows that dialog and waits for it, so it is for a worker. Stopping closes the dialog.
[[nodiscard]] FileAnswer askForFile(const FileQuestion& question, const std::stop_token& stop);

/// Folders from which any file can be reached: the home folder, and each drive.
[[nodiscard]] std::vector<std::filesystem::path> startingFolders();

}  // namespace minesweeper
