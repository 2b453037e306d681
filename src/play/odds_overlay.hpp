#pragma once

#include <memory>
#include <optional>

#include "engine/position.hpp"
#include "jobs/jobs.hpp"
#include "view/notices.hpp"

namespace minesweeper::solver {
class LayoutCounter;
}  // namespace minesweeper::solver

namespace minesweeper::play {

/// The odds of each cell, kept current on a worker. One solve runs at a time, however fast the moves come.
class OddsOverlay {
public:
    /// `position` must outlive this.
    OddsOverlay(jobs::Jobs& jobs, view::Notices& notices, const Position& position)
        : jobs_(&jobs), notices_(&notices), position_(&position) {}

    void toggle();
    /// Works the odds out again after the position has changed.
    void refresh();

    [[nodiscard]] bool isOn() const { return isOn_; }
    /// The odds to show, or null until there are any.
    [[nodiscard]] const CellMap<double>* odds() const { return isOn_ && odds_ ? &*odds_ : nullptr; }

private:
    jobs::Jobs* jobs_;
    view::Notices* notices_;
    const Position* position_;
    bool isOn_ = false;
    bool isStale_ = false;
    /// Keeps the fronts that a move does not touch. Only the one solve that is running uses it.
    std::shared_ptr<solver::LayoutCounter> counter_;
    jobs::Job job_;
    std::optional<CellMap<double>> odds_;
};

}  // namespace minesweeper::play
