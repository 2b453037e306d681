#include "app/puzzles/solution_screen.hpp"

#include "view/view.hpp"
#include "wording/argument_text.hpp"
#include "wording/puzzle_text.hpp"

namespace minesweeper::app {

SolutionScreen::SolutionScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                               const coach::ChosenPuzzle& puzzle)
    : StudyScreen(context, controls, jobs),
      name_(wording::nameOf(puzzle)),
      start_(gameOf(puzzle.puzzle).position()),
      solving_(jobs.startInSteps([solved = puzzle.puzzle](const std::stop_token&) { return coach::solutionOf(solved); },
                                 [this](std::vector<coach::SolutionStep> solution) { show(std::move(solution)); })) {}

void SolutionScreen::show(std::vector<coach::SolutionStep> solution) {
    solution_ = std::move(solution);
    for (std::size_t index = 0; index < solution_.size(); ++index) {
        const coach::SolutionStep& step = solution_[index];
        const std::vector<wording::HintStep> told =
            wording::argumentSteps(step.argument, step.position, translator().markStyle());
        // A short reason shows its numbers by itself.
        const bool needsLook = step.argument.steps.size() > 1 || step.argument.usesTotal;
        for (const wording::HintStep& each : std::span(told).subspan(needsLook ? 0 : 1))
            sheets_.push_back({index, each});
    }
    focus().reset();
}

view::Panel SolutionScreen::panel() {
    if (sheets_.empty()) return {.title = tr("puzzle.solution"_text), .sentence = tr("list.loading"_text)};
    const Sheet& sheet = sheets_[shown_];
    const bool isLast = shown_ + 1 == sheets_.size();
    const view::Callback goBack = [this] { --shown_; };
    const view::Callback goOn = [this, isLast] { isLast ? onBack() : void(++shown_); };
    view::Button next{.label = tr("button.next"_text),
                      .onChoose = goOn,
                      .tone = view::Tone::Accent,
                      .otherLabel = tr("button.done"_text)};
    if (isLast) std::swap(next.label, next.otherLabel);
    return {.title = tr("lesson.title"_text, sheet.step + 1, solution_.size()),
            .sentence = tr(sheet.told.text),
            .buttons = {{view::Button{tr("button.previous"_text), shown_ > 0 ? goBack : nullptr},
                         view::focusedFirst(next)}},
            .hasSteps = true};
}

void SolutionScreen::describeBoard(view::View& view) const {
    view::BoardView shown = board.view(sheets_.empty() ? start_ : solution_[sheets_[shown_].step].position);
    shown.cursor.reset();
    if (!sheets_.empty()) shown.highlights = sheets_[shown_].told.highlights;
    describe(view, std::move(shown), "puzzle.solution"_text);
    view.header.game = tr(name_);
}

}  // namespace minesweeper::app
