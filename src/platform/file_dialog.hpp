#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace minesweeper::platform {

/// What a file dialog should ask for and show.
struct FileDialogRequest {
    enum class Purpose { Open, Save, Folder };

    Purpose purpose = Purpose::Open;
    std::string title;
    std::filesystem::path folder;
    std::string name;                     ///< The proposed file name, when saving.
    std::vector<std::string> extensions;  ///< Such as ".evf".
    std::string kindLabel;                ///< The label of the filter for those extensions.
    std::string allLabel;                 ///< The label of the filter for all files.
};

/// How a file dialog ended, and the path that was picked.
struct FileDialogResult {
    enum class Outcome { Picked, Cancelled, Failed };

    Outcome outcome = Outcome::Failed;
    std::filesystem::path file;
};

/// Whether the system has a dialog for files: Win32's own, or else zenity or kdialog.
[[nodiscard]] bool hasFileDialog();

/// Shows the system's dialog and blocks until it closes, so call it on a worker thread. A stop request closes it.
[[nodiscard]] FileDialogResult showFileDialog(const FileDialogRequest& request, const std::stop_token& stop);

/// Returns the folders from which any file can be reached: the home folder, and each drive.
[[nodiscard]] std::vector<std::filesystem::path> startingFolders();

}  // namespace minesweeper::platform
