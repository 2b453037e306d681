#include "app/puzzles/puzzle_screen.hpp"

#include "coach/puzzles/narrowest_proof.hpp"
#include "solver/steps/step_solver.hpp"
#include "view/input_mode.hpp"
#include "view/view.hpp"
#include "wording/argument_text.hpp"
#include "wording/lists.hpp"
#include "wording/local_time.hpp"
#include "wording/phrases.hpp"
#include "wording/puzzle_text.hpp"

namespace minesweeper::app {

PuzzleScreen::PuzzleScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                           play::PuzzleRecords& records, view::BoardEvent& boardEvent,
                           const coach::ChosenPuzzle& puzzle)
    : StudyScreen(context, controls, jobs),
      records_(&records),
      boardEvent_(&boardEvent),
      run_(puzzle, records.progressOf(puzzle)),
      widths_(solver::widthsOf(puzzle.puzzle.layout, puzzle.puzzle.open).value()) {}

view::Panel PuzzleScreen::panel() {
    if (run_.game().isOver()) return solvedPanel();
    if (slip_) {
        return {.title = tr(slip_->title),
                .tone = view::Tone::Bad,
                .sentence = tr(slip_->text),
                .buttons = {{view::Button{tr("button.go_on"_text), [this] { slip_.reset(); }, view::Tone::Accent}}}};
    }
    std::optional<view::Panel> hint = hints.panel(translator().words());
    if (!hint) return solvingPanel();
    view::Button next{.label = tr("button.next"_text),
                      .onChoose = [this] { hints.goOn(); },
                      .tone = view::Tone::Accent,
                      .otherLabel = tr("button.done"_text)};
    if (!hints.hasMore()) std::swap(next.label, next.otherLabel);
    const view::Callback goBack = [this] { hints.goBack(); };
    hint->buttons = {{view::Button{tr("button.previous"_text), hints.hasEarlier() ? goBack : nullptr}, next}};
    return *hint;
}

view::Panel PuzzleScreen::solvingPanel() {
    play::Pencil& pencil = board.pencil();
    const std::optional<Message> objection = pencil.objection(position());
    const bool hasMarks = !pencil.highlights(position()).empty();
    const view::Callback rubOut = [&pencil] { pencil.rubOut(); };
    view::Panel panel{.title = tr(pencil.isOn || hasMarks ? "pencil.title"_text : "puzzle.kind"_text),
                      .sentence = tr(objection.value_or(pencil.isOn ? "pencil.about"_text : "puzzle.about"_text)),
                      .options = {{view::Text{tr(wording::standingOf(run_)),
                                              run_.isSpotless() ? view::Tone::Accent : view::Tone::Quiet}}},
                      .buttons = {{view::Button{tr("action.pencil"_text), [&pencil] { pencil.isOn = !pencil.isOn; },
                                                pencil.isOn ? view::Tone::Accent : view::Tone::Plain},
                                   view::Button{tr("action.rub_out"_text), hasMarks ? rubOut : nullptr}},
                                  {shareButton()}},
                      .hasSteps = true};
    if (const std::optional<coach::Rung> rung = run_.chosen().rung) {
        panel.buttons.back().emplace_back(view::Button{
            tr("puzzle.skip"_text), goingOnFrom({rung->level, rung->number % coach::puzzlesInALevel + 1})});
    }
    return panel;
}

Message PuzzleScreen::verdict() const {
    const Message effort = wording::effortSentence(widths_);
    const std::optional<coach::Rung> rung = run_.chosen().rung;
    if (rung && coach::isReadyToMoveUp(records_->book(), rung->level))
        return wording::followedBy(effort, makeMessage("puzzle.move_up"_text, rung->level + 1));
    const bool keepsStreak = run_.chosen().day && run_.chosen().day == run_.progress().solvedOn;
    return keepsStreak ? wording::followedBy(effort, "puzzle.keeps_streak"_text) : effort;
}

view::Panel PuzzleScreen::solvedPanel() {
    const coach::Rung rung = run_.chosen().rung.value_or(coach::lastRungOf(records_->book()));
    view::Panel panel{.title = tr("puzzle.solved"_text),
                      .tone = view::Tone::Good,
                      .sentence = tr(verdict()),
                      .options = {{view::Text{tr(wording::standingOf(run_)),
                                              run_.isSpotless() ? view::Tone::Accent : view::Tone::Quiet}}},
                      .buttons = {{view::mainButton(tr("puzzle.next"_text), goingOnFrom(rung))},
                                  {view::Button{tr("puzzle.solution"_text), [this] { go(SolutionOf{run_.chosen()}); }},
                                   shareButton()}}};
    if (run_.chosen().rung && coach::isReadyToMoveUp(records_->book(), rung.level)) {
        panel.buttons.front() = {
            view::mainButton(tr("puzzle.level"_text, rung.level + 1), goingOnFrom({rung.level + 1})),
            view::Button{tr("puzzle.next"_text), goingOnFrom(rung)}};
    }
    return panel;
}

view::Button PuzzleScreen::shareButton() const {
    return {tr("button.share"_text), [this] { go(ShareOf{run_.chosen().puzzle}); }};
}

view::Callback PuzzleScreen::goingOnFrom(coach::Rung from) const {
    return [this, from] { go(PuzzleOf{coach::ladderPuzzle(coach::nextToSolve(records_->book(), from))}); };
}

std::string PuzzleScreen::footer() const {
    if (!takesMoves()) return Screen::footer();
    const auto key = [this](view::Action action) { return translator().labelOf(action); };
    return tr("puzzle.keys"_text, translator().moveKeysLabel(), key(view::Action::Reveal), key(view::Action::Flag),
              key(view::Action::Pencil), key(view::Action::RubOut), key(view::Action::Hint));
}

void PuzzleScreen::describeBoard(view::View& view) const {
    view::BoardView shown = board.view(run_.game());
    if (slip_) shown.highlights = slip_->highlights;
    // The coach's suppositions look like the player's own.
    if (slip_ || hints.isShown() || !takesMoves()) shown.pencil.clear();
    if (!takesMoves()) shown.cursor.reset();
    describe(view, std::move(shown), "puzzle.kind"_text);
    view.header.game = tr(wording::nameOf(run_.chosen()));
    if (run_.chosen().day) view.header.kind = tr(wording::dayText(*run_.chosen().day));
    std::vector<view::ToolButton>& buttons = view.header.buttons;
    buttons.insert(buttons.begin(),
                   {tr("puzzle.restart"_text), view::Action::SameBoard, mode().isConfirming(view::Action::SameBoard)});
    buttons.insert(buttons.begin(),
                   {tr("action.hint"_text), view::Action::Hint, mode().isConfirming(view::Action::Hint)});
    if (has(view::Ability::Touch)) buttons.insert(buttons.begin(), {"⚑", view::Action::FlagMode, board.isInFlagMode()});
}

bool PuzzleScreen::onAction(view::Action action) {
    if (action == view::Action::Help) return false;
    if (action == view::Action::SameBoard) {
        if (takesMoves() && run_.hasOpenedAny() && !mode().confirm(action, "puzzle.confirm_restart"_text)) return true;
        restart();
        tell({"puzzle.at_start"_text, view::Tone::Quiet, 2s, view::Topic::MoveFeedback});
        return true;
    }
    // The last move's key must not press a button.
    if (!takesMoves()) return action == view::Action::Reveal;
    if (action == view::Action::Hint) {
        if (!run_.isSpotless() || mode().confirm(action, "puzzle.confirm_hint"_text)) giveHint();
        return true;
    }
    mode().cancelQuestion();
    if (action == view::Action::Menu) {
        if (!slip_ && !hints.isActive()) return false;
        slip_.reset();
        hints.clear();
    } else if (action == view::Action::Confirm) {
        slip_.reset();
        if (hints.isActive()) hints.goOn();
    } else if (action == view::Action::FlagMode) {
        board.toggleFlagMode();
    } else {
        tryMove(board.moveFor(action, position()));
    }
    return true;
}

void PuzzleScreen::onBack() {
    navigator().goBack();
    if (!run_.chosen().day) go(Menu{MenuSection::Puzzles});
    if (run_.chosen().day && !navigator().isPlayUp()) go(Menu{});  // Afresh, so that it shows the solve.
}

void PuzzleScreen::tryMove(std::optional<Move> move) {
    if (!move || move->cell == offBoard || !takesMoves()) return;
    mode().cancelQuestion();
    const Position before = position();
    const std::optional<coach::Slip> slip = run_.play(*move, wording::localDayOf(host().date()));
    slip_.reset();
    if (!slip && position() == before) return;
    save();
    hints.clear();
    if (slip) {
        slip_ = wording::slipStep(*slip, before, translator().markStyle());
        return;
    }
    isHintCounted_ = false;
    announceLastMove(run_.game(), *boardEvent_);
}

void PuzzleScreen::giveHint() {
    slip_.reset();
    board.pencil().isOn = false;  // A hint hides the marks, and its cells are there to be opened.
    if (hints.isActive()) return hints.goOn();
    if (!std::exchange(isHintCounted_, true)) run_.noteHint();
    save();
    hints.start(
        [layout = run_.game().layout(), position = position(), near = board.cursor()](wording::MarkStyle style) {
            const coach::Argument argument = coach::narrowestProof(*layout, position, near);
            std::vector<wording::HintStep> steps = wording::argumentSteps(argument, position, style);
            if (argument.is == CellContent::Mine)
                steps.back().text = wording::followedBy(steps.back().text, "puzzle.flag_it"_text);
            return steps;
        });
}

void PuzzleScreen::restart() {
    run_.restart();
    hints.clear();
    slip_.reset();
    board.pencil() = {};
    isHintCounted_ = false;
    save();
}

void PuzzleScreen::save() {
    coach::PuzzleProgress progress = run_.progress();
    progress.movedAt = host().date();
    records_->save(run_.chosen().key(), progress);
}

}  // namespace minesweeper::app
