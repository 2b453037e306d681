#include "app/learn/lesson_screen.hpp"

#include <algorithm>

#include "wording/lesson_text.hpp"
#include "wording/lists.hpp"

namespace minesweeper {

LessonScreen::LessonScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs, Settings& settings,
                           BoardEvent& boardEvent, LessonRun run)
    : CourseScreen(context, controls, jobs), settings_(&settings), boardEvent_(&boardEvent), run_(std::move(run)) {}

Panel LessonScreen::panel() {
    if (std::optional<Panel> hint = hints.panel(translator().words())) return std::move(*hint);

    const Lesson& lesson = run_.lesson();
    const LessonStep& step = run_.step();
    Message text = lessonStepText(step, position(), translator().markStyle(), translator().labelOf(Action::Hint));
    if (takesMoves() && !step.cellsMarked("+!").empty()) text = followedBy(text, howToPlay());
    Panel panel{.title = tr("lesson.title"_text, run_.stepIndex() + 1, lesson.steps.size()), .sentence = tr(text)};
    if (run_.isAtEnd()) return lastPanel(std::move(panel));
    if (takesMoves()) return panel;
    panel.buttons = {{mainButton(tr("button.go_on"_text), [this] { goOn(); })}};
    if (run_.stepIndex() > 0) panel.buttons.push_back({previousButton()});
    return panel;
}

Panel LessonScreen::lastPanel(Panel panel) {
    const Lesson& lesson = run_.lesson();
    if (lesson.drills) {
        panel.buttons = {{mainButton(tr("lesson.try"_text), goingTo(NextDrill{DrillOfLesson{&lesson}}))},
                         {previousButton()}};
        return panel;
    }
    Button other{tr("lesson.again"_text), goingTo(LessonOf{&lesson})};
    if (std::ranges::count(lesson.steps, Task::Clear, &LessonStep::task) > 0) {
        other = {tr("lesson.play"_text), startingNew(beginner)};
    }
    panel.buttons = {{buttonAfter(lesson)}, {other}};
    if (isMastered(lesson, settings_->mastered)) {
        panel.title = tr("learn.mastered"_text);
        panel.tone = Tone::Good;
    } else {
        panel.sentence = tr(followedBy(panel.sentence, "lesson.not_yet"_text));
    }
    return panel;
}

Message LessonScreen::howToPlay() const {
    const std::string reveal = translator().labelOf(Action::Reveal);
    Message how = makeMessage("lesson.how.reveal"_text, translator().moveKeysLabel(), reveal);
    TextKey onPad = "lesson.how.pad_reveal"_text;
    if (run_.step().task == Task::Chord) {
        how = makeMessage(settings_->chordOnClick ? "lesson.how.chord"_text : "lesson.how.middle_chord"_text, reveal);
    } else if (run_.step().task == Task::Flag) {
        how = makeMessage("lesson.how.flag"_text, translator().labelOf(Action::Flag));
        onPad = "lesson.how.pad_flag"_text;
    }
    const bool isFirstLesson = &run_.lesson() == &course().front();
    if (isFirstLesson && !has(Ability::Pictures)) how = followedBy(how, "lesson.how.cursor"_text);
    return has(Ability::Pad) && !translator().isByTouch() ? followedBy(how, onPad) : how;
}

Item LessonScreen::previousButton() {
    const auto goBack = [this] {
        run_.goBack();
        focus().reset();
    };
    return Button{tr("lesson.previous"_text), goBack};
}

std::string LessonScreen::footer() const {
    if (run_.isAtEnd()) return Screen::footer();
    if (!takesMoves()) return tr("lesson.keys.read"_text);
    return tr("lesson.keys.play"_text, translator().moveKeysLabel(), translator().labelOf(Action::Reveal),
              translator().labelOf(Action::Flag), translator().labelOf(Action::Hint));
}

void LessonScreen::describeBoard(View& view) const {
    BoardView shown = board.view(run_.game());
    shown.highlights = lessonStepMarks(run_.step(), position());
    if (!takesMoves()) shown.cursor.reset();
    describe(view, std::move(shown), "lesson.kind"_text);
    view.header.game = tr(run_.lesson().title);
    if (takesMoves()) offerTools(view, "action.hint"_text);
}

bool LessonScreen::onAction(Action action) {
    withdrawObjection();
    if (action == Action::Menu && hints.isActive()) {
        hints.clear();
        return true;
    }
    if (action == Action::Menu || action == Action::Help) return false;
    if (!takesMoves()) {
        // One K too many must not skip a step.
        const bool isMove = action == Action::Reveal || action == Action::Flag;
        if (isMove) object("lesson.no.move"_text);
        return isMove;
    }
    if (action == Action::Hint || (action == Action::Confirm && hints.isActive())) {
        giveHint();
    } else if (action == Action::FlagMode) {
        board.toggleFlagMode();
    } else if (action == Action::Confirm) {
        object(makeMessage("lesson.no.enter"_text, translator().moveKeysLabel(), translator().labelOf(Action::Reveal),
                           translator().labelOf(Action::Flag)));
    } else {
        tryMove(board.moveFor(action, position()));
    }
    return true;
}

void LessonScreen::tryMove(std::optional<Move> move) {
    if (!move || move->cell == offBoard) return;
    const Position before = position();
    if (const std::optional<TextKey> why = run_.play(*move)) {
        object(*why);
        return;
    }
    withdrawObjection();
    hints.clear();
    if (position() != before) announceLastMove();
    if (run_.isTaskDone()) goOn();
}

void LessonScreen::announceLastMove() {
    const Game& game = run_.game();
    const Move move = game.lastMove();
    BoardEvent::Kind kind = game.isOver() ? BoardEvent::Kind::Win : BoardEvent::Kind::Reveal;
    if (isMark(move.kind)) kind = position().isFlagged(move.cell) ? BoardEvent::Kind::Flag : BoardEvent::Kind::Unflag;
    boardEvent_->replaceWith(kind, move.cell, game.lastChanged(game.grid().cellCount()));
}

void LessonScreen::giveHint() {
    run_.noteMistake();
    const LessonStep& step = run_.step();
    if (step.task == Task::Clear) {
        hints.giveHint(position(), board.cursor());
    } else if (step.isQuestion()) {
        hints.explain(position(), run_.cellsToPlay().front());
    } else {
        // The answer is on show, so all that can be missing is the way there.
        board.goTo(step.task == Task::Chord ? step.cellsMarked("A").front() : run_.cellsToPlay().front());
    }
}

void LessonScreen::goOn() {
    withdrawObjection();
    run_.goOn();
    focus().reset();
    const Lesson& lesson = run_.lesson();
    if (run_.isAtEnd() && !lesson.drills && run_.isFlawless()) settings_->mastered.emplace(lesson.name);
}

}  // namespace minesweeper
