#include "app/analyse/position_verdict.hpp"

#include <algorithm>

#include "wording/contradiction_text.hpp"
#include "wording/guess_text.hpp"
#include "wording/lists.hpp"

namespace minesweeper::app {
namespace {

PositionVerdict verdictOfSafeCells(const std::vector<Cell>& safe, const Position& position, wording::MarkStyle style) {
    std::vector<Cell> free;
    std::vector<Cell> flagged;
    PositionVerdict solved{.tone = view::Tone::Good};
    for (const Cell cell : safe) {
        const bool isFlagged = position.isFlagged(cell);
        (isFlagged ? flagged : free).push_back(cell);
        solved.marks.push_back({cell, isFlagged ? wording::HighlightKind::WrongFlag : wording::HighlightKind::Safe});
    }
    const Message toOpen = wording::messageAboutCells("position.safe"_text, free, style);
    const Message toUnflag = wording::messageAboutCells("position.wrong_flags"_text, flagged, style);
    if (flagged.empty()) {
        solved.sentence = toOpen;
    } else {
        solved.sentence = free.empty() ? toUnflag : wording::followedBy(toOpen, toUnflag);
    }
    return solved;
}

PositionVerdict verdictOfNextMove(const Position& position, const solver::Analysis& analysis,
                                  wording::MarkStyle style) {
    if (std::ranges::none_of(position.tiles(), isOpen)) return {"position.about"_text};
    if (solver::guessIn(analysis) == solver::Guess::Needless) return verdictOfSafeCells(analysis.safe, position, style);
    if (solver::guessIn(analysis) == solver::Guess::Unknown) return {"position.none_found"_text};
    const std::optional<solver::BestGuess> best = solver::bestGuess(position, analysis);
    if (!best) return {"hint.finished"_text, view::Tone::Good};
    const wording::HintStep step = wording::guessSteps(*best, position, style, dealing::Rules::Random).back();
    return {.sentence = step.text, .marks = step.highlights};
}

PositionVerdict verdictOfImpossible(const Position& position, const Message& cause, wording::MarkStyle style) {
    const std::optional<coach::Contradiction> contradiction = coach::contradictionIn(position);
    if (!contradiction) return {cause, view::Tone::Bad};
    const wording::HintStep step = wording::contradictionStep(*contradiction, position, style);
    return {step.text, view::Tone::Bad, step.highlights};
}

}  // namespace

PositionVerdict verdictOn(const Position& position, wording::MarkStyle style) {
    try {
        solver::Analysis analysis = solver::analyse(position);
        PositionVerdict solved = verdictOfNextMove(position, analysis, style);
        if (!analysis.exact) solved.sentence = wording::followedBy(solved.sentence, "odds.too_complex"_text);
        solved.odds = std::move(analysis.odds);
        return solved;
    } catch (const UserError& error) {
        return verdictOfImpossible(position, error.reason(), style);
    }
}

LiveVerdict::LiveVerdict(jobs::Jobs& jobs, const Position& position, wording::MarkStyle style)
    : jobs_(&jobs), position_(&position), style_(style) {
    solve();
}

void LiveVerdict::refresh(view::Instant now) {
    if (position_->grid() != lastGrid_) last_.reset();
    if (job_) {
        hasChangedSinceStart_ = true;
        return;
    }
    standsUntil_ = now + 200ms;
    solve();
}

const PositionVerdict* LiveVerdict::shownAt(view::Instant now) const {
    return last_ && now < standsUntil_ ? &*last_ : current();
}

std::optional<view::Instant> LiveVerdict::nextWake(view::Instant now) const {
    if (!job_ || now >= standsUntil_) return std::nullopt;
    return standsUntil_;
}

void LiveVerdict::solve() {
    hasChangedSinceStart_ = false;
    job_ = jobs_->start(
        [position = *position_, style = style_](const std::stop_token&) { return verdictOn(position, style); },
        [this](PositionVerdict solved) { receive(std::move(solved)); },
        [this](const Message& cause) {
            receive({cause, view::Tone::Bad});
        });
}

void LiveVerdict::receive(PositionVerdict solved) {
    job_.reset();
    if (hasChangedSinceStart_) {
        solve();
        return;
    }
    last_ = std::move(solved);
    lastGrid_ = position_->grid();
}

}  // namespace minesweeper::app
