#pragma once

#include <filesystem>
#include <optional>

#include "app/stack/screen.hpp"
#include "play/jobs.hpp"

namespace minesweeper {

/// Is up while the system's dialog asks for a file. It offers the built-in list, which a pad can work and which a
/// fullscreen window cannot hide.
class DialogScreen : public Screen {
public:
    DialogScreen(Stage& stage, Jobs& jobs, const std::filesystem::path& folder, std::optional<Saving> saving);
    std::optional<Page> page() override;

private:
    [[nodiscard]] FileQuestion questionIn(const std::filesystem::path& folder) const;
    [[nodiscard]] std::string title() const { return tr(saving_ ? "save.title"_text : "files.title"_text); }
    void follow(const FileAnswer& answer);
    void useBuiltInList();

    std::optional<Saving> saving_;
    Job asking_;
};

}  // namespace minesweeper
