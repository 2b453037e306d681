#pragma once

#include <vector>

#include "app/context.hpp"
#include "app/screens/panel.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper {

/// Works a hint out in the background, and tells it a step at a time.
class Hinter {
public:
    Hinter(Context& context, Viewport& viewport) : context_(&context), viewport_(&viewport) {}

    enum class From { Start, Proof };
    /// Asks for a hint, or goes on to its next step; after the last it ends.
    void press(const Position& position, Cell near, From from = From::Start);
    void clear();

    [[nodiscard]] bool isActive() const { return job_ || !steps_.empty(); }
    [[nodiscard]] bool hasMore() const { return step_ + 1 < steps_.size(); }
    [[nodiscard]] bool speaksOfWrongFlags() const { return speaksOfWrongFlags_; }
    /// Nothing until the hint has arrived.
    [[nodiscard]] std::optional<Panel> panel() const;
    [[nodiscard]] std::vector<Highlight> highlights() const {
        return steps_.empty() ? std::vector<Highlight>{} : steps_[step_].highlights;
    }

private:
    void showStep(std::size_t step);

    Context* context_;
    Viewport* viewport_;
    Job job_;
    std::vector<HintStep> steps_;
    std::size_t step_ = 0;
    bool speaksOfWrongFlags_ = false;
};

}  // namespace minesweeper
