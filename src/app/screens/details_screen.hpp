#pragma once

#include <optional>

#include "app/jobs.hpp"
#include "app/screens/screen.hpp"
#include "replay/playthrough.hpp"
#include "store/games.hpp"

namespace minesweeper {

/// Every figure of one game, each explained, and what can be done with it. `origin` is empty for one that is not in
/// the history.
class DetailsScreen : public Screen {
public:
    DetailsScreen(Context& context, Recording recording, std::optional<Origin> origin);
    std::optional<Page> page() override;

private:
    [[nodiscard]] Row buttons();
    void keep();

    Recording recording_;
    std::optional<Origin> origin_;
    Playthrough played_;
    Summary summary_;
    std::optional<int> zini_;
    Job countingZini_;
};

}  // namespace minesweeper
