#pragma once

#include <filesystem>
#include <optional>

#include "app/screen/screen.hpp"
#include "jobs/jobs.hpp"

namespace minesweeper::app {

class FileSaver;

/// Is up while the system's dialog asks for a file. It offers the built-in list, which a pad can work and which a
/// fullscreen window cannot hide.
class DialogScreen : public Screen {
public:
    DialogScreen(const ScreenContext& context, jobs::Jobs& jobs, FileSaver& saver, const std::filesystem::path& folder,
                 FileTask task);
    std::optional<view::Page> page() override;

private:
    /// What is to be saved, or null for another task.
    [[nodiscard]] const Saving* saving() const { return std::get_if<Saving>(&task_); }
    [[nodiscard]] platform::FileDialogRequest questionIn(const std::filesystem::path& folder) const;
    [[nodiscard]] std::string title() const { return tr(titleOf(task_)); }
    void follow(const platform::FileDialogResult& answer);
    void useBuiltInList();

    FileSaver* saver_;
    FileTask task_;
    jobs::Job asking_;
};

}  // namespace minesweeper::app
