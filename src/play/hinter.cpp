#include "play/hinter.hpp"

namespace minesweeper {

void Hinter::press(const Position& position, Cell near, From from) {
    if (hasMore()) {
        showStep(step_ + 1);
        return;
    }
    if (!steps_.empty()) {
        clear();
        return;
    }
    if (job_) {
        ++step_;  // A press that comes before the hint does still counts.
        return;
    }
    step_ = from == From::Proof ? 1 : 0;
    const auto work = [position, near, style = style_](const std::stop_token&) {
        const Hint hint = hintFor(position, near);
        return std::pair(hintSteps(hint, position, style), !hint.wrongFlags.empty());
    };
    job_ = jobs_->start(work, [this](std::pair<std::vector<HintStep>, bool> result) {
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

std::optional<Panel> Hinter::panel(const Wording& words) const {
    if (steps_.empty()) return std::nullopt;
    const HintStep& step = steps_[step_];
    const Message sentence = hasMore() ? say("hint.more_steps"_text, steps_.size() - step_ - 1, step.text) : step.text;
    return Panel{.title = words(step.title), .tone = Tone::Good, .sentence = words(sentence)};
}

// What the step concludes is scrolled to last, so it is in sight even if the whole proof does not fit.
void Hinter::showStep(std::size_t step) {
    step_ = step;
    std::vector<Highlight> marks = steps_[step].highlights;
    std::ranges::stable_partition(marks, [](const Highlight& mark) {
        return mark.kind == HighlightKind::Proof || mark.kind == HighlightKind::Shared ||
               mark.kind == HighlightKind::Mine;
    });
    for (const Highlight& mark : marks) viewport_->show(mark.cell);
}

}  // namespace minesweeper
