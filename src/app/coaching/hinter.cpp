#include "app/coaching/hinter.hpp"

namespace minesweeper {

void Hinter::press(const Position& position, Cell near, From from) {
    if (!steps_.empty()) return hasMore() ? showStep(step_ + 1) : clear();
    if (job_) {
        ++step_;  // A press that comes before the hint does still counts.
        return;
    }
    step_ = from == From::Proof ? 1 : 0;
    const auto work = [position, near, style = context_->markStyle()](const std::stop_token&) {
        const Hint hint = hintFor(position, near);
        return std::pair(hintSteps(hint, position, style), !hint.wrongFlags.empty());
    };
    job_ = context_->jobs.start(work, [this](std::pair<std::vector<HintStep>, bool> result) {
        job_.reset();
        std::tie(steps_, speaksOfWrongFlags_) = std::move(result);
        showStep(std::min(step_, steps_.size() - 1));
    });
}

void Hinter::clear() {
    job_.reset();
    steps_.clear();
    speaksOfWrongFlags_ = false;
}

std::optional<Panel> Hinter::panel() const {
    if (steps_.empty()) return std::nullopt;
    const Wording& words = context_->words();
    const HintStep& step = steps_[step_];
    const Message sentence = hasMore() ? say("hint.more_steps"_text, steps_.size() - step_ - 1, step.text) : step.text;
    return Panel{.title = words(step.title), .tone = Tone::Good, .sentence = words(sentence)};
}

// Safe cells come last, so they are in sight even if the whole proof does not fit.
void Hinter::showStep(std::size_t step) {
    step_ = step;
    for (const bool isPoint : {false, true}) {
        for (const Highlight& mark : steps_[step].highlights) {
            if ((mark.kind >= HighlightKind::Safe) == isPoint) viewport_->show(mark.cell);
        }
    }
}

}  // namespace minesweeper
