#include "app/study/review_screen.hpp"

#include "coach/wide_proof.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper {
namespace {

std::vector<Highlight> marksFor(const Position& position, const Reveal& reveal) {
    std::vector<Highlight> marks;
    for (const Cell number :
         reveal.verdict == Verdict::KnownMine ? numbersProvingMine(position, reveal.cell) : std::vector<Cell>{}) {
        marks.push_back({number, HighlightKind::Proof});
    }
    const Hint hint = hintFor(position, reveal.cell);
    if (hint.cell && hint.kind != HintKind::Guess) marks.push_back({*hint.cell, HighlightKind::Safe});
    return marks;
}

}  // namespace

ReviewScreen::ReviewScreen(Stage& stage, const BoardControls& controls, Jobs& jobs, Recording recording)
    : StudyScreen(stage, controls, jobs), jobs_(&jobs), recording_(std::move(recording)), shown_(recording_) {
    reviewing_ =
        jobs_->start([recording = recording_](const std::stop_token& stop) { return reviewOf(recording, stop); },
                     [this](const Review& review) { takeReview(review); });
}

void ReviewScreen::takeReview(const Review& review) {
    revealCount_ = review.reveals.size();
    for (const Reveal& reveal : review.reveals) {
        if (!isMistake(reveal.verdict) && !reveal.hitMine) continue;
        // A chord is one stop: at the mine that it hit, or else at its first guess.
        if (stops_.empty() || stops_.back().logIndex != reveal.logIndex) stops_.push_back(reveal);
        if (reveal.hitMine) stops_.back() = reveal;
    }
    goTo(0);
}

Panel ReviewScreen::panel() {
    if (!revealCount_) return {.title = tr("button.review"_text), .sentence = tr("review.working"_text)};
    if (stops_.empty()) {
        return {.title = tr("review.flawless"_text),
                .tone = Tone::Good,
                .sentence = tr("review.no_mistake"_text, *revealCount_),
                .buttons = {{backButton()}}};
    }
    const Reveal& reveal = stops_[stop_];
    Panel panel = hinter.panel(voice().words())
                      .value_or(Panel{.title = tr(named(verdictNames, reveal.verdict).label),
                                      .tone = isMistake(reveal.verdict) ? Tone::Bad : Tone::Accent,
                                      .sentence = tr(verdictOnStop())});
    panel.figures = {Statistic{tr("review.stop"_text), tr("end.part_of"_text, stop_ + 1, stops_.size())}};
    panel.buttons = {
        {Button{tr("button.previous"_text), [this] { goTo(stop_ - 1); }},
         mainButton(tr("button.next"_text), [this] { goTo(stop_ + 1); })},
        {Button{tr(hinter.hasMore() ? "button.go_on"_text : "button.proof"_text), [this] { showProof(); }}},
        {Button{tr("button.retry"_text), [this] { retry(); }}}};
    return panel;
}

Message ReviewScreen::verdictOnStop() const {
    std::vector<Cell> numbers;
    for (const Highlight& mark : marks_) {
        if (mark.kind == HighlightKind::Proof) numbers.push_back(mark.cell);
    }
    if (numbers.empty()) return verdictSentence(stops_[stop_].verdict, stops_[stop_].odds);
    return say(numbers.size() == 1 ? "review.mine_by_one"_text : "review.mine_by_several"_text,
               markedCells(HighlightKind::Proof, numbers, voice().markStyle()));
}

std::string ReviewScreen::footer() const {
    return tr("keys.review"_text, voice().labelOf(Action::Hint), voice().labelOf(Action::SameBoard));
}

void ReviewScreen::describeBoard(View& view) const {
    BoardView shown = board.view(shown_.game());
    shown.cursor = stops_.empty() ? std::nullopt : std::optional(stops_[stop_].cell);
    shown.highlights = marks_;
    describe(view, std::move(shown), "button.review"_text, stops_.empty() ? shown_.time() : stops_[stop_].time);
}

bool ReviewScreen::onAction(Action action) {
    if (stops_.empty()) return false;
    if (action == Action::Left || action == Action::Right) {
        goTo(stop_ + directionOf(action)->across);
    } else if (action == Action::Hint) {
        showProof();
    } else if (action == Action::SameBoard) {
        retry();
    } else {
        return false;
    }
    return true;
}

// Goes round from the last to the first.
void ReviewScreen::goTo(int stop) {
    if (stops_.empty()) return;
    const auto count = static_cast<int>(stops_.size());
    stop_ = (stop + count) % count;
    shown_ = Playthrough(before());
    hinter.clear();
    marks_.clear();
    board.goTo(stops_[stop_].cell);
    findingMarks_ = jobs_->start([position = shown_.game().position(), reveal = stops_[stop_]](
                                     const std::stop_token&) { return marksFor(position, reveal); },
                                 [this](std::vector<Highlight> marks) { marks_ = std::move(marks); });
}

void ReviewScreen::showProof() { hinter.press(shown_.game().position(), stops_[stop_].cell, Hinter::From::Proof); }

void ReviewScreen::retry() { stage().go(RetryOf{before(), board.cursor()}); }

Recording ReviewScreen::before() const {
    return {recording_.facts,
            {recording_.log.begin(), recording_.log.begin() + static_cast<std::ptrdiff_t>(stops_[stop_].logIndex)}};
}

}  // namespace minesweeper
