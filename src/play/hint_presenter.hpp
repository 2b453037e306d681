#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "jobs/jobs.hpp"
#include "view/panel.hpp"
#include "view/viewport.hpp"
#include "wording/hint_text.hpp"
#include "wording/wording.hpp"

namespace minesweeper::play {

/// Works out in the background what the coach has to say, and tells it a step at a time.
class HintPresenter {
public:
    HintPresenter(jobs::Jobs& jobs, view::Viewport& viewport, wording::MarkStyle style)
        : jobs_(&jobs), viewport_(&viewport), style_(style) {}
    HintPresenter(const HintPresenter&) = delete;
    HintPresenter& operator=(const HintPresenter&) = delete;

    /// Works out at least one step. It runs on a worker, so it must own all that it uses.
    using MakeSteps = std::function<std::vector<wording::HintStep>(wording::MarkStyle)>;
    /// Starts another hint, in place of the one that is up.
    void start(MakeSteps makeSteps);
    /// Shows the next step, or closes the hint after its last.
    void goOn();
    /// Shows the step before. There must be one.
    void goBack() { showStep(step_ - 1); }
    void clear();

    // Each of these starts, or goes on if that very thing is being told.
    void giveHint(const Position& position, Cell near, dealing::Rules rules = dealing::Rules::Random);
    /// `cell` must be covered.
    void explain(const Position& position, Cell cell);

    [[nodiscard]] bool isActive() const { return job_ || !steps_.empty(); }
    /// Whether the steps have arrived.
    [[nodiscard]] bool isShown() const { return !steps_.empty(); }
    [[nodiscard]] bool hasEarlier() const { return step_ > 0; }
    [[nodiscard]] bool hasMore() const { return step_ + 1 < steps_.size(); }
    [[nodiscard]] bool speaksOfWrongFlags() const;
    /// What the step that is shown says. There must be one.
    [[nodiscard]] Message sentence() const;
    /// The panel for that step. Nothing until the steps have arrived.
    [[nodiscard]] std::optional<view::Panel> panel(const wording::Wording& words) const;
    [[nodiscard]] std::vector<wording::Highlight> highlights() const;

private:
    void showStep(std::size_t step);

    jobs::Jobs* jobs_;
    view::Viewport* viewport_;
    wording::MarkStyle style_;
    jobs::Job job_;
    std::vector<wording::HintStep> steps_;
    std::size_t step_ = 0;
    std::optional<Cell> explained_;
};

}  // namespace minesweeper::play
