#pragma once

#include <optional>

#include "app/screen/fewest_query.hpp"
#include "app/screen/screen.hpp"
#include "jobs/jobs.hpp"
#include "replay/playthrough.hpp"
#include "store/store.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::app {

/// Every figure of one game, each explained, and what can be done with it. `origin` is empty for one that is not in
/// the history, and `key` is needed for one that can be resumed.
class DetailsScreen : public Screen {
public:
    DetailsScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store, replay::Recording recording,
                  std::optional<replay::Origin> origin, std::optional<replay::GameKey> key = std::nullopt);
    std::optional<view::Page> page() override;

private:
    [[nodiscard]] view::Row buttons();
    /// Wraps the work of a button that lets the player see the mines.
    [[nodiscard]] view::Callback showingMines(view::Callback show);
    void save();

    store::Store* store_;
    replay::Recording recording_;
    std::optional<replay::Origin> origin_;
    std::optional<replay::GameKey> key_;
    replay::Playthrough played_;
    replay::Summary summary_;
    std::optional<int> zini_;
    jobs::Job countingZini_;
    std::string pluck_ = "…";
    jobs::Job countingPluck_;
    std::optional<FewestQuery> fewest_;  ///< Of a win.
};

}  // namespace minesweeper::app
