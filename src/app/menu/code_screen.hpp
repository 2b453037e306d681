#pragma once

#include <optional>
#include <string>

#include "app/screen/screen.hpp"
#include "jobs/jobs.hpp"

namespace minesweeper::app {

/// Takes a share code, typed or pasted, and plays its board. A wrong one stays to be corrected.
class CodeScreen : public Screen {
public:
    CodeScreen(const ScreenContext& context, jobs::Jobs& jobs) : Screen(context), jobs_(&jobs) {}

    std::optional<view::Page> page() override;

private:
    void play();

    jobs::Jobs* jobs_;
    std::string typed_;
    std::optional<Message> fault_;
    jobs::Job reading_;
};

}  // namespace minesweeper::app
