#include "play/findings.hpp"

#include <algorithm>

#include "wording/contradiction_text.hpp"
#include "wording/guess_text.hpp"
#include "wording/lists.hpp"

namespace minesweeper {
namespace {

Findings findingsOfSafeCells(const std::vector<Cell>& safe, const Position& position, MarkStyle style) {
    std::vector<Cell> free;
    std::vector<Cell> flagged;
    Findings findings{.tone = Tone::Good};
    for (const Cell cell : safe) {
        const bool isFlagged = position.isFlagged(cell);
        (isFlagged ? flagged : free).push_back(cell);
        findings.marks.push_back({cell, isFlagged ? HighlightKind::WrongFlag : HighlightKind::Safe});
    }
    const Message toOpen = sayOfCells("position.safe"_text, free, style);
    const Message toUnflag = sayOfCells("position.wrong_flags"_text, flagged, style);
    if (flagged.empty()) {
        findings.sentence = toOpen;
    } else {
        findings.sentence = free.empty() ? toUnflag : followedBy(toOpen, toUnflag);
    }
    return findings;
}

Findings findingsOfNextMove(const Position& position, const Analysis& analysis, MarkStyle style) {
    if (std::ranges::none_of(position.tiles(), isOpen)) return {"position.about"_text};
    if (guessIn(analysis) == Guess::Needless) return findingsOfSafeCells(analysis.safe, position, style);
    if (guessIn(analysis) == Guess::Unknown) return {"position.none_found"_text};
    const std::optional<BestGuess> best = bestGuess(position, analysis);
    if (!best) return {"hint.finished"_text, Tone::Good};
    const HintStep step = guessSteps(*best, position, style, Rules::Random).back();
    return {.sentence = step.text, .marks = step.highlights};
}

Findings findingsOfImpossible(const Position& position, const Message& cause, MarkStyle style) {
    const std::optional<Contradiction> contradiction = contradictionIn(position);
    if (!contradiction) return {cause, Tone::Bad};
    const HintStep step = contradictionStep(*contradiction, position, style);
    return {step.text, Tone::Bad, step.highlights};
}

}  // namespace

Findings findingsIn(const Position& position, MarkStyle style) {
    try {
        Analysis analysis = analyse(position);
        Findings findings = findingsOfNextMove(position, analysis, style);
        if (!analysis.exact) findings.sentence = followedBy(findings.sentence, "odds.too_complex"_text);
        findings.odds = std::move(analysis.odds);
        return findings;
    } catch (const Refusal& refusal) {
        return findingsOfImpossible(position, refusal.reason(), style);
    }
}

LiveFindings::LiveFindings(Jobs& jobs, const Position& position, MarkStyle style)
    : jobs_(&jobs), position_(&position), style_(style) {
    solve();
}

void LiveFindings::refresh(Instant now) {
    if (position_->grid() != lastGrid_) last_.reset();
    if (job_) {
        hasChangedSinceStart_ = true;
        return;
    }
    standsUntil_ = now + 200ms;
    solve();
}

const Findings* LiveFindings::shownAt(Instant now) const { return last_ && now < standsUntil_ ? &*last_ : current(); }

std::optional<Instant> LiveFindings::nextWake(Instant now) const {
    if (!job_ || now >= standsUntil_) return std::nullopt;
    return standsUntil_;
}

void LiveFindings::solve() {
    hasChangedSinceStart_ = false;
    job_ = jobs_->start(
        [position = *position_, style = style_](const std::stop_token&) { return findingsIn(position, style); },
        [this](Findings findings) { receive(std::move(findings)); },
        [this](const Message& cause) {
            receive({cause, Tone::Bad});
        });
}

void LiveFindings::receive(Findings findings) {
    job_.reset();
    if (hasChangedSinceStart_) {
        solve();
        return;
    }
    last_ = std::move(findings);
    lastGrid_ = position_->grid();
}

}  // namespace minesweeper
