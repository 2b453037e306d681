#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/files/folder_listing.hpp"
#include "app/screen/screen.hpp"
#include "jobs/jobs.hpp"

namespace minesweeper::app {

class FileSaver;

/// The built-in way to name a file: a path to type, the drives, and the list of one folder.
class FilesScreen : public Screen {
public:
    FilesScreen(const ScreenContext& context, jobs::Jobs& jobs, FileSaver& saver, const std::filesystem::path& folder,
                std::filesystem::path exports, FileTask task);
    std::optional<view::Page> page() override;
    [[nodiscard]] std::string footer() const override { return tr("keys.files"_text); }

private:
    /// What is to be saved, or null for another task.
    [[nodiscard]] const Saving* saving() const { return std::get_if<Saving>(&task_); }
    [[nodiscard]] view::PickList places();
    [[nodiscard]] view::Table table();
    [[nodiscard]] view::Row buttons();
    void enter(const std::filesystem::path& folder);
    /// Enters a folder, and opens or saves a file.
    void accept(const std::filesystem::path& path);
    void importFrom(const std::filesystem::path& path);
    void saveAt(const std::filesystem::path& file, const Saving& saving);
    void acceptTyped() { accept(typedPath(typed_, folder_)); }
    void acceptSelected() { accept(folder_ / platform::toPath(listing_.entries.at(selected_).name)); }

    jobs::Jobs* jobs_;
    FileSaver* saver_;
    std::filesystem::path exports_;
    std::vector<std::filesystem::path> drives_;
    FileTask task_;

    std::filesystem::path folder_;
    std::string typed_;
    bool hasTyped_ = false;
    jobs::Job reading_;
    FolderListing listing_;
    int selected_ = 0;
};

}  // namespace minesweeper::app
