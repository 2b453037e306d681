#include "play/hint_presenter.hpp"

#include <algorithm>

#include "wording/explanation_text.hpp"

namespace minesweeper::play {

void HintPresenter::start(MakeSteps makeSteps) {
    clear();
    const auto work = [makeSteps = std::move(makeSteps), style = style_](const std::stop_token&) {
        return makeSteps(style);
    };
    job_ = jobs_->start(work, [this](std::vector<wording::HintStep> steps) {
        job_.reset();
        steps_ = std::move(steps);
        showStep(std::min(step_, steps_.size() - 1));
    });
}

void HintPresenter::goOn() {
    if (job_) {
        ++step_;  // A press that comes before the steps do still counts.
    } else if (hasMore()) {
        showStep(step_ + 1);
    } else {
        clear();
    }
}

void HintPresenter::clear() {
    job_.reset();
    steps_.clear();
    step_ = 0;
    explained_.reset();
}

void HintPresenter::giveHint(const Position& position, Cell near, dealing::Rules rules) {
    if (isActive()) {
        goOn();
        return;
    }
    start([position, near, rules](wording::MarkStyle style) {
        return wording::hintSteps(coach::hintFor(position, near), position, style, rules);
    });
}

void HintPresenter::explain(const Position& position, Cell cell) {
    if (explained_ == cell) {
        goOn();
        return;
    }
    start([position, cell](wording::MarkStyle style) {
        return wording::explanationSteps(coach::explainCell(position, cell), position, style);
    });
    explained_ = cell;
}

bool HintPresenter::speaksOfWrongFlags() const {
    return std::ranges::any_of(steps_, [](const wording::HintStep& step) {
        return std::ranges::count(step.highlights, wording::HighlightKind::WrongFlag, &wording::Highlight::kind) > 0;
    });
}

Message HintPresenter::sentence() const {
    const wording::HintStep& step = steps_.at(step_);
    return hasMore() ? makeMessage("hint.more_steps"_text, steps_.size() - step_ - 1, step.text) : step.text;
}

std::optional<view::Panel> HintPresenter::panel(const wording::Wording& words) const {
    if (steps_.empty()) return std::nullopt;
    return view::Panel{
        .title = words(steps_[step_].title), .tone = view::Tone::Good, .sentence = words(sentence()), .hasSteps = true};
}

std::vector<wording::Highlight> HintPresenter::highlights() const {
    if (steps_.empty()) return {};
    return steps_[step_].highlights;
}

// What the step concludes is scrolled to last, so it is in sight even if the whole proof does not fit.
void HintPresenter::showStep(std::size_t step) {
    step_ = step;
    std::vector<wording::Highlight> marks = steps_[step].highlights;
    std::stable_partition(marks.begin(), marks.end(), [](const wording::Highlight& mark) {
        return mark.kind == wording::HighlightKind::Proof || mark.kind == wording::HighlightKind::Shared ||
               mark.kind == wording::HighlightKind::Mine;
    });
    for (const wording::Highlight& mark : marks) viewport_->show(mark.cell);
}

}  // namespace minesweeper::play
