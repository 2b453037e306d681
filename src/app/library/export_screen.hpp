#pragma once

#include "app/stack/screen.hpp"
#include "play/jobs.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// Writes a game, or its board, into the data folder's `exports`.
class ExportScreen : public Screen {
public:
    ExportScreen(Stage& stage, Jobs& jobs, Recording recording, std::filesystem::path folder)
        : Screen(stage), jobs_(&jobs), folder_(std::move(folder)), recording_(std::move(recording)) {}
    std::optional<Page> page() override;

private:
    void write(std::string_view extension);

    Jobs* jobs_;
    std::filesystem::path folder_;
    Recording recording_;
    Job writing_;
    Item report_;
};

}  // namespace minesweeper
