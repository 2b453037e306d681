#pragma once

#include <vector>

#include "play/jobs.hpp"
#include "view/panel.hpp"
#include "wording/hint_text.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

/// Works a hint out in the background, and tells it a step at a time.
class Hinter {
public:
    Hinter(Jobs& jobs, Viewport& viewport, MarkStyle style) : jobs_(&jobs), viewport_(&viewport), style_(style) {}

    enum class From { Start, Proof };
    /// Asks for a hint, or goes on to its next step; after the last it ends.
    void press(const Position& position, Cell near, From from = From::Start);
    void clear();

    [[nodiscard]] bool isActive() const { return job_ || !steps_.empty(); }
    [[nodiscard]] bool hasMore() const { return step_ + 1 < steps_.size(); }
    [[nodiscard]] bool speaksOfWrongFlags() const { return speaksOfWrongFlags_; }
    /// Nothing until the hint has arrived.
    [[nodiscard]] std::optional<Panel> panel(const Wording& words) const;
    [[nodiscard]] std::vector<Highlight> highlights() const {
        return steps_.empty() ? std::vector<Highlight>{} : steps_[step_].highlights;
    }

private:
    void showStep(std::size_t step);

    Jobs* jobs_;
    Viewport* viewport_;
    MarkStyle style_;
    Job job_;
    std::vector<HintStep> steps_;
    std::size_t step_ = 0;
    bool speaksOfWrongFlags_ = false;
};

}  // namespace minesweeper
