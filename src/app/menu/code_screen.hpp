#pragma once

#include <optional>
#include <string>

#include "app/stack/screen.hpp"
#include "play/jobs.hpp"

namespace minesweeper {

/// Takes a share code, typed or pasted, and plays its board. A wrong one stays to be corrected.
class CodeScreen : public Screen {
public:
    CodeScreen(Stage& stage, Jobs& jobs) : Screen(stage), jobs_(&jobs) {}

    std::optional<Page> page() override;

private:
    void play();

    Jobs* jobs_;
    std::string typed_;
    std::optional<Message> fault_;
    Job reading_;
};

}  // namespace minesweeper
