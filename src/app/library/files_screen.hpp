#pragma once

#include <filesystem>
#include <vector>

#include "app/stack/screen.hpp"
#include "view/pager.hpp"

namespace minesweeper {

/// The folders, boards and replays of one folder.
class FilesScreen : public Screen {
public:
    FilesScreen(Stage& stage, std::string& lastFolder, std::filesystem::path exports);
    std::optional<Page> page() override;
    bool onAction(Action action) override { return pager_.take(action); }

private:
    struct Listed {
        bool isFile;
        std::string name;
    };

    void enter(const std::filesystem::path& folder);
    [[nodiscard]] Item entryFor(const Listed& listed);

    std::string* lastFolder_;
    std::filesystem::path exports_;
    std::filesystem::path folder_;
    std::vector<Listed> listed_;
    bool isUnreadable_ = false;
    Pager pager_{11, [] {}};
};

}  // namespace minesweeper
