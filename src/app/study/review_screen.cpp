#include "app/study/review_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "app/study/proof_button.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper::app {

ReviewScreen::ReviewScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                           replay::Recording recording)
    : StudyScreen(context, controls, jobs), jobs_(&jobs), recording_(std::move(recording)), shown_(recording_) {
    reviewing_ =
        jobs.startInSteps([recording = recording_](const std::stop_token&) { return coach::reviewInSteps(recording); },
                          [this](const coach::Review& review) { showReview(review); });
}

void ReviewScreen::showReview(const coach::Review& review) {
    revealCount_ = review.reveals.size();
    for (const coach::Reveal& reveal : review.reveals) {
        if (!reveal.isMistake() && !reveal.hitMine) continue;
        // A chord is one stop: at the mine that it hit, or else at its first guess.
        if (stops_.empty() || stops_.back().logIndex != reveal.logIndex) stops_.push_back(reveal);
        if (reveal.hitMine) stops_.back() = reveal;
    }
    goTo(0);
}

view::Panel ReviewScreen::panel() {
    if (!revealCount_) return {.title = tr("button.review"_text), .sentence = tr("review.working"_text)};
    if (stops_.empty()) {
        return {.title = tr("review.flawless"_text),
                .tone = view::Tone::Good,
                .sentence = tr("review.no_mistake"_text, *revealCount_),
                .buttons = {{backButton()}}};
    }
    const coach::Reveal& reveal = stops_[stop_];
    const view::Panel verdict{.title = tr(wording::verdictLabel(reveal)),
                              .tone = reveal.isMistake() ? view::Tone::Bad : view::Tone::Accent,
                              .sentence = tr(critique_.empty() ? "review.working"_text : critique_.front().text)};
    view::Panel panel = hints.panel(translator().words()).value_or(verdict);
    panel.figures = {{tr("review.stop"_text), tr("end.part_of"_text, stop_ + 1, stops_.size())}};
    panel.buttons = buttons();
    panel.hasSteps = true;
    return panel;
}

std::vector<view::Row> ReviewScreen::buttons() {
    const auto stepBy = [this](int step) -> view::Callback {
        if (stop_ + step < 0 || stop_ + step >= std::ssize(stops_)) return nullptr;
        return [this, step] { goTo(stop_ + step); };
    };
    const view::Callback next = stepBy(1);
    view::Callback proof;
    if (critique_.size() > 1 || hints.isActive()) proof = [this] { showProof(); };
    return {{view::Button{tr("button.previous"_text), stepBy(-1)}, view::mainButton(tr("button.next"_text), next)},
            {proofButton(translator().words(), hints.hasMore(), proof, !next)},
            {view::Button{tr("button.retry"_text), [this] { retry(); }}}};
}

std::string ReviewScreen::footer() const {
    if (isPicking_)
        return tr("keys.review_ask"_text, translator().moveKeysLabel(), translator().labelOf(view::Action::Explain));
    return tr("keys.review"_text, translator().labelOf(view::Action::Hint),
              translator().labelOf(view::Action::SameBoard), translator().labelOf(view::Action::Explain));
}

void ReviewScreen::describeBoard(view::View& view) const {
    view::BoardView shown = board.view(shown_.game());
    if (!isPicking_) shown.cursor.reset();
    if (!stops_.empty()) shown.highlights = {{stops_[stop_].cell, wording::HighlightKind::Played}};
    if (!critique_.empty()) shown.highlights = critique_.front().highlights;
    describe(view, std::move(shown), "button.review"_text, stops_.empty() ? shown_.time() : stops_[stop_].time);
}

bool ReviewScreen::onAction(view::Action action) {
    if (stops_.empty() || action == view::Action::Help) return false;
    if (action == view::Action::Hint) {
        showProof();
    } else if (action == view::Action::SameBoard) {
        retry();
    } else if (isPicking_) {
        pickWith(action);
    } else if (action == view::Action::Left || action == view::Action::Right) {
        goTo(stop_ + (action == view::Action::Left ? -1 : 1));
    } else if (action == view::Action::Explain) {
        isPicking_ = true;
    } else {
        return false;
    }
    return true;
}

void ReviewScreen::pickWith(view::Action action) {
    if (action == view::Action::Explain || action == view::Action::Reveal || action == view::Action::Confirm) {
        askAbout(board.cursor());
    } else if (action == view::Action::Menu || action == view::Action::Flag) {
        isPicking_ = false;
        hints.clear();
    } else {
        (void)board.moveFor(action, position());
    }
}

void ReviewScreen::onPointer(view::PointerInput input) {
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
    shown_ = replay::Playthrough(before());
    hints.clear();
    critique_.clear();
    board.goTo(stops_[stop_].cell);
    const auto criticise = [position = position(), cell = stops_[stop_].cell,
                            style = translator().markStyle()](const std::stop_token&) {
        return wording::critiqueSteps(coach::critiqueOf(position, cell), position, style);
    };
    criticising_ =
        jobs_->start(criticise, [this](std::vector<wording::HintStep> steps) { critique_ = std::move(steps); });
}

void ReviewScreen::showProof() {
    if (hints.isActive()) {
        hints.goOn();
    } else if (critique_.size() > 1) {
        hints.start(
            [reasons = std::vector(critique_.begin() + 1, critique_.end())](wording::MarkStyle) { return reasons; });
    }
}

void ReviewScreen::retry() { games().retry(before(), stops_[stop_].cell); }

replay::Recording ReviewScreen::before() const {
    const auto end = recording_.log.begin() + static_cast<std::ptrdiff_t>(stops_[stop_].logIndex);
    return {recording_.facts, {recording_.log.begin(), end}};
}

}  // namespace minesweeper::app
