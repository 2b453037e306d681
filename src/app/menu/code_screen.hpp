#pragma once

#include <optional>
#include <string>

#include "app/screen/screen.hpp"
#include "jobs/jobs.hpp"

namespace minesweeper {

/// Takes a share code, typed or pasted, and plays its board. A wrong one stays to be corrected.
class CodeScreen : public Screen {
public:
    CodeScreen(const ScreenContext& context, Jobs& jobs) : Screen(context), jobs_(&jobs) {}

    std::optional<Page> page() override;

private:
    void play();

    Jobs* jobs_;
    std::string typed_;
    std::optional<Message> fault_;
    Job reading_;
};

}  // namespace minesweeper
