#include "app/study/review_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper {

ReviewScreen::ReviewScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs, Recording recording)
    : StudyScreen(context, controls, jobs), jobs_(&jobs), recording_(std::move(recording)), shown_(recording_) {
    reviewing_ =
        jobs.startInSteps([recording = recording_](const std::stop_token&) { return reviewInSteps(recording); },
                          [this](const Review& review) { showReview(review); });
}

void ReviewScreen::showReview(const Review& review) {
    revealCount_ = review.reveals.size();
    for (const Reveal& reveal : review.reveals) {
        if (!reveal.isMistake() && !reveal.hitMine) continue;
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
    const Panel verdict{.title = tr(verdictLabel(reveal)),
                        .tone = reveal.isMistake() ? Tone::Bad : Tone::Accent,
                        .sentence = tr(critique_.empty() ? "review.working"_text : critique_.front().text)};
    Panel panel = hints.panel(translator().words()).value_or(verdict);
    panel.figures = {{tr("review.stop"_text), tr("end.part_of"_text, stop_ + 1, stops_.size())}};
    panel.buttons = buttons();
    return panel;
}

std::vector<Row> ReviewScreen::buttons() {
    const auto stepBy = [this](int step) -> Callback {
        if (stop_ + step < 0 || stop_ + step >= std::ssize(stops_)) return nullptr;
        return [this, step] { goTo(stop_ + step); };
    };
    const Callback next = stepBy(1);
    const std::string proofLabel = tr(hints.hasMore() ? "button.go_on"_text : "button.proof"_text);
    Callback proof;
    if (critique_.size() > 1 || hints.isActive()) proof = [this] { showProof(); };
    return {{Button{tr("button.previous"_text), stepBy(-1)}, mainButton(tr("button.next"_text), next)},
            {next ? Item(Button{proofLabel, proof}) : mainButton(proofLabel, proof)},
            {Button{tr("button.retry"_text), [this] { retry(); }}}};
}

std::string ReviewScreen::footer() const {
    if (isPicking_)
        return tr("keys.review_ask"_text, translator().moveKeysLabel(), translator().labelOf(Action::Explain));
    return tr("keys.review"_text, translator().labelOf(Action::Hint), translator().labelOf(Action::SameBoard),
              translator().labelOf(Action::Explain));
}

void ReviewScreen::describeBoard(View& view) const {
    BoardView shown = board.view(shown_.game());
    if (!isPicking_) shown.cursor.reset();
    if (!stops_.empty()) shown.highlights = {{stops_[stop_].cell, HighlightKind::Played}};
    if (!critique_.empty()) shown.highlights = critique_.front().highlights;
    describe(view, std::move(shown), "button.review"_text, stops_.empty() ? shown_.time() : stops_[stop_].time);
}

bool ReviewScreen::onAction(Action action) {
    if (stops_.empty() || action == Action::Help) return false;
    if (action == Action::Hint) {
        showProof();
    } else if (action == Action::SameBoard) {
        retry();
    } else if (isPicking_) {
        pickWith(action);
    } else if (action == Action::Left || action == Action::Right) {
        goTo(stop_ + (action == Action::Left ? -1 : 1));
    } else if (action == Action::Explain) {
        isPicking_ = true;
    } else {
        return false;
    }
    return true;
}

void ReviewScreen::pickWith(Action action) {
    if (action == Action::Explain || action == Action::Reveal || action == Action::Confirm) {
        askAbout(board.cursor());
    } else if (action == Action::Menu || action == Action::Flag) {
        isPicking_ = false;
        hints.clear();
    } else {
        (void)board.moveFor(action, position());
    }
}

void ReviewScreen::onPointer(PointerInput input) {
    const std::optional<Move> move = board.moveFor(input, position());
    if (move && move->cell != offBoard && !stops_.empty()) askAbout(move->cell);
}

void ReviewScreen::askAbout(Cell cell) {
    if (position().isCovered(cell)) {
        hints.explain(position(), cell);
    } else {
        tell({"notice.ask_covered"_text});
    }
}

void ReviewScreen::goTo(int stop) {
    if (stop < 0 || stop >= std::ssize(stops_)) return;
    stop_ = stop;
    shown_ = Playthrough(before());
    hints.clear();
    critique_.clear();
    board.goTo(stops_[stop_].cell);
    const auto criticise = [position = position(), cell = stops_[stop_].cell,
                            style = translator().markStyle()](const std::stop_token&) {
        return critiqueSteps(critiqueOf(position, cell), position, style);
    };
    criticising_ = jobs_->start(criticise, [this](std::vector<HintStep> steps) { critique_ = std::move(steps); });
}

void ReviewScreen::showProof() {
    if (hints.isActive()) {
        hints.goOn();
    } else if (critique_.size() > 1) {
        hints.start([reasons = std::vector(critique_.begin() + 1, critique_.end())](MarkStyle) { return reasons; });
    }
}

void ReviewScreen::retry() { games().retry(before(), stops_[stop_].cell); }

Recording ReviewScreen::before() const {
    const auto end = recording_.log.begin() + static_cast<std::ptrdiff_t>(stops_[stop_].logIndex);
    return {recording_.facts, {recording_.log.begin(), end}};
}

}  // namespace minesweeper
