#pragma once

#include <optional>

#include "app/screen/screen.hpp"
#include "jobs/jobs.hpp"
#include "replay/playthrough.hpp"
#include "store/store.hpp"
#include "store/tables/games.hpp"

namespace minesweeper {

/// Every figure of one game, each explained, and what can be done with it. `origin` is empty for one that is not in
/// the history.
class DetailsScreen : public Screen {
public:
    DetailsScreen(const ScreenContext& context, Jobs& jobs, Store& store, Recording recording,
                  std::optional<Origin> origin);
    std::optional<Page> page() override;

private:
    [[nodiscard]] Row buttons();
    void keep();

    Store* store_;
    Recording recording_;
    std::optional<Origin> origin_;
    Playthrough played_;
    Summary summary_;
    std::optional<int> zini_;
    Job countingZini_;
    std::string pluck_ = "…";
    Job countingPluck_;
};

}  // namespace minesweeper
