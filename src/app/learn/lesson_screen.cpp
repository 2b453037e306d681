#include "app/learn/lesson_screen.hpp"

#include <algorithm>

#include "wording/lesson_text.hpp"
#include "wording/lists.hpp"

namespace minesweeper::app {

LessonScreen::LessonScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                           settings::Settings& settings, view::BoardEvent& boardEvent, coach::LessonRun run)
    : CourseScreen(context, controls, jobs), settings_(&settings), boardEvent_(&boardEvent), run_(std::move(run)) {}

view::Panel LessonScreen::panel() {
    if (std::optional<view::Panel> hint = hints.panel(translator().words())) return std::move(*hint);

    const coach::Lesson& lesson = run_.lesson();
    const coach::LessonStep& step = run_.step();
    const std::string hint =
        has(view::Ability::Pictures) ? tr("lesson.hint_button"_text) : translator().labelOf(view::Action::Hint);
    Message text = wording::lessonStepText(step, position(), translator().markStyle(), hint);
    if (takesMoves() && !step.cellsMarked("+!").empty()) text = wording::followedBy(text, howToPlay());
    view::Panel panel{.title = tr("lesson.title"_text, run_.stepIndex() + 1, lesson.steps.size()),
                      .sentence = tr(text),
                      .hasSteps = true};
    if (run_.isAtEnd()) return lastPanel(std::move(panel));
    if (takesMoves()) return panel;
    panel.buttons = {{previousButton()}, {view::mainButton(tr("button.go_on"_text), [this] { goOn(); })}};
    return panel;
}

view::Panel LessonScreen::lastPanel(view::Panel panel) {
    const coach::Lesson& lesson = run_.lesson();
    if (lesson.drills) {
        panel.buttons = {{previousButton()},
                         {view::mainButton(tr("lesson.try"_text), goingTo(NextDrill{DrillOfLesson{&lesson}}))}};
        return panel;
    }
    view::Button other{tr("lesson.again"_text), goingTo(LessonOf{&lesson})};
    if (std::ranges::count(lesson.steps, coach::Task::Clear, &coach::LessonStep::task) > 0) {
        other = {tr("lesson.play"_text), startingNew(beginner)};
    }
    panel.buttons = {{other}, {buttonAfter(lesson)}};
    if (coach::isMastered(lesson, settings_->mastered)) {
        panel.title = tr("learn.mastered"_text);
        panel.tone = view::Tone::Good;
    } else {
        panel.sentence = tr(wording::followedBy(panel.sentence, "lesson.not_yet"_text));
    }
    return panel;
}

Message LessonScreen::howToPlay() const {
    const std::string reveal = translator().labelOf(view::Action::Reveal);
    Message how = makeMessage("lesson.how.reveal"_text, translator().moveKeysLabel(), reveal);
    TextKey onPad = "lesson.how.pad_reveal"_text;
    if (run_.step().task == coach::Task::Chord) {
        how = makeMessage(settings_->chordOnClick ? "lesson.how.chord"_text : "lesson.how.middle_chord"_text, reveal);
    } else if (run_.step().task == coach::Task::Flag) {
        how = makeMessage("lesson.how.flag"_text, translator().labelOf(view::Action::Flag));
        onPad = "lesson.how.pad_flag"_text;
    }
    const bool isFirstLesson = &run_.lesson() == &coach::course().front();
    if (isFirstLesson && !has(view::Ability::Pictures)) how = wording::followedBy(how, "lesson.how.cursor"_text);
    return host().hasPadPlugged() && !translator().isByTouch() ? wording::followedBy(how, onPad) : how;
}

view::Item LessonScreen::previousButton() {
    const auto goBack = [this] {
        run_.goBack();
        focus().reset();
    };
    return view::Button{tr("lesson.previous"_text), run_.stepIndex() > 0 ? view::Callback(goBack) : nullptr};
}

std::string LessonScreen::footer() const {
    if (run_.isAtEnd()) return Screen::footer();
    if (!takesMoves()) return tr("lesson.keys.read"_text);
    return tr("lesson.keys.play"_text, translator().moveKeysLabel(), translator().labelOf(view::Action::Reveal),
              translator().labelOf(view::Action::Flag), translator().labelOf(view::Action::Hint));
}

void LessonScreen::describeBoard(view::View& view) const {
    view::BoardView shown = board.view(run_.game());
    shown.highlights = wording::lessonStepMarks(run_.step(), position());
    if (!takesMoves()) shown.cursor.reset();
    describe(view, std::move(shown), "lesson.kind"_text);
    view.header.game = tr(run_.lesson().title);
    if (takesMoves()) offerTools(view, "action.hint"_text);
}

bool LessonScreen::onAction(view::Action action) {
    withdrawObjection();
    if (action == view::Action::Menu && hints.isActive()) {
        hints.clear();
        return true;
    }
    if (action == view::Action::Menu || action == view::Action::Help) return false;
    if (!takesMoves()) {
        // One K too many must not skip a step.
        const bool isMove = action == view::Action::Reveal || action == view::Action::Flag;
        if (isMove) objectToMove("lesson.no.move"_text);
        return isMove;
    }
    if (action == view::Action::Hint || (action == view::Action::Confirm && hints.isActive())) {
        giveHint();
    } else if (action == view::Action::FlagMode) {
        board.toggleFlagMode();
    } else if (action == view::Action::Confirm) {
        objectToMove(makeMessage("lesson.no.enter"_text, translator().moveKeysLabel(),
                                 translator().labelOf(view::Action::Reveal), translator().labelOf(view::Action::Flag)));
    } else {
        tryMove(board.moveFor(action, position()));
    }
    return true;
}

void LessonScreen::tryMove(std::optional<Move> move) {
    if (!move || move->cell == offBoard) return;
    const Position before = position();
    if (const std::optional<TextKey> why = run_.play(*move)) {
        objectToMove(*why);
        return;
    }
    withdrawObjection();
    hints.clear();
    if (position() != before) announceLastMove(run_.game(), *boardEvent_);
    if (run_.isTaskDone()) goOn();
}

void LessonScreen::giveHint() {
    run_.noteMistake();
    const coach::LessonStep& step = run_.step();
    if (step.task == coach::Task::Clear) {
        hints.giveHint(position(), board.cursor());
    } else if (step.isQuestion()) {
        hints.explain(position(), run_.cellsToPlay().front());
    } else {
        // The answer is on show, so all that can be missing is the way there.
        board.goTo(step.task == coach::Task::Chord ? step.cellsMarked("A").front() : run_.cellsToPlay().front());
    }
}

void LessonScreen::goOn() {
    withdrawObjection();
    run_.goOn();
    focus().reset();
    const coach::Lesson& lesson = run_.lesson();
    if (run_.isAtEnd() && !lesson.drills && run_.isFlawless()) settings_->mastered.emplace(lesson.name);
}

}  // namespace minesweeper::app
