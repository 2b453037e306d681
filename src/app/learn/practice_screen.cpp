#include "app/learn/practice_screen.hpp"

#include <algorithm>

#include "wording/lists.hpp"
#include "wording/question_text.hpp"

namespace minesweeper {

PracticeScreen::PracticeScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs, Store& store,
                               BoardEvent& boardEvent, Mastery& mastery, ReadyDrill drill,
                               std::optional<DrillOfLesson> inLesson)
    : CourseScreen(context, controls, jobs),
      store_(&store),
      boardEvent_(&boardEvent),
      mastery_(&mastery),
      ready_(std::move(drill)),
      inLesson_(inLesson),
      task_(questionStep(ready_.question, translator().markStyle())),
      marked_(ready_.question.drill.position) {
    // The played cell of a generated drill is its answer, so the cursor must not start there.
    const std::vector<Cell>& place = ready_.question.place;
    const auto unflagged = std::ranges::find_if(place, [this](Cell cell) { return canOpen(marked_[cell]); });
    board.goTo(ready_.question.mistake.value_or(unflagged != place.end() ? *unflagged : place.front()));
}

Panel PracticeScreen::panel() {
    if (!answer_) return questionPanel();
    Panel panel = hints.panel(translator().words()).value_or(verdictPanel());
    const auto solution = [this] { showSolution(); };
    if (hints.hasMore()) {
        Button next = *nextButton().as<Button>();
        next.tone = Tone::Plain;
        panel.buttons = {{mainButton(tr("button.go_on"_text), solution)}, {next}};
    } else {
        panel.buttons = {{nextButton()}, {Button{tr("button.proof"_text), solution}}};
    }
    return panel;
}

Panel PracticeScreen::questionPanel() const {
    Panel panel{.title = tr(task_.title), .sentence = tr(task_.text)};
    if (inLesson_) {
        panel.title = tr("practice.lesson"_text, inLesson_->rightSoFar + 1, answersToMaster);
    }
    return panel;
}

Panel PracticeScreen::verdictPanel() const {
    if (answer_ == Answer::Wrong) return {.title = tr("practice.missed_title"_text), .tone = Tone::Bad};
    Panel panel{.title = tr("practice.right"_text), .tone = Tone::Good, .sentence = tr(verdictSentence())};
    if (hasPassedLesson()) panel.title = tr("learn.mastered"_text);
    return panel;
}

TextKey PracticeScreen::verdictSentence() const {
    const bool isRight = answer_ == Answer::Right;
    if (ready_.question.drill.pattern == Pattern::Guess) {
        return isRight ? "practice.good_guess"_text : "practice.wrong_guess"_text;
    }
    if (played_ && isMark(played_->kind)) return isRight ? "verdict.known_mine.about"_text : "practice.wrong_flag"_text;
    return isRight ? "verdict.safe.about"_text : "practice.wrong"_text;
}

Item PracticeScreen::nextButton() {
    if (!inLesson_) return mainButton(tr("button.next"_text), goingTo(NextDrill{}));
    if (hasPassedLesson()) return buttonAfter(*inLesson_->lesson);
    return mainButton(tr("button.next"_text), goingTo(NextDrill{inLesson_}));
}

std::string PracticeScreen::footer() const {
    if (answer_) return Screen::footer();
    return tr("practice.keys"_text, translator().moveKeysLabel(), translator().labelOf(Action::Reveal),
              translator().labelOf(Action::Flag), translator().labelOf(Action::Hint));
}

void PracticeScreen::describeBoard(View& view) const {
    BoardView shown = board.view(marked_);
    if (!answer_) shown.highlights = task_.highlights;
    if (answer_) shown.cursor.reset();
    if (played_) shown.cursor = played_->cell;
    if (played_ && answer_ == Answer::Right) {
        HighlightKind kind = isMark(played_->kind) ? HighlightKind::Mine : HighlightKind::Safe;
        if (ready_.question.drill.pattern == Pattern::Guess) kind = HighlightKind::Guess;
        shown.highlights = {{played_->cell, kind}};
    }
    describe(view, std::move(shown), "button.practice"_text);
    if (inLesson_) view.header.game = tr(inLesson_->lesson->title);
    if (!answer_) offerTools(view, "button.proof"_text);
}

bool PracticeScreen::onAction(Action action) {
    if (action == Action::Menu || action == Action::Help) return false;
    if (answer_) {
        if (action == Action::Hint) showSolution();
        // One K too many must not skip the answer.
        return action == Action::Hint || action == Action::Reveal;
    }
    withdrawObjection();
    if (action == Action::Hint) {
        conclude(Answer::Wrong);
    } else if (action == Action::FlagMode) {
        board.toggleFlagMode();
    } else {
        tryMove(board.moveFor(action, marked_));
    }
    return true;
}

void PracticeScreen::onPointer(PointerInput input) {
    if (answer_) {
        StudyScreen::onPointer(input);
    } else {
        tryMove(board.moveFor(input, marked_));
    }
}

void PracticeScreen::tryMove(std::optional<Move> move) {
    if (!move || move->cell == offBoard) return;
    const Cell cell = move->cell;
    if (move->kind == MoveKind::Reveal && marked_.isFlagged(cell)) return;
    const std::optional<Answer> answer = judgeAnswer(ready_.question, *move);
    if (answer) {
        played_ = move;
        boardEvent_->replaceWith(answer == Answer::Right ? BoardEvent::Kind::Opening : BoardEvent::Kind::Unflag, cell,
                                 {cell});
        conclude(*answer);
        return;
    }
    Message why = noAnswerSentence();
    if (isMark(move->kind) && marked_.isCovered(cell)) {
        marked_.set(cell, marked_.isFlagged(cell) ? Tile::Covered : Tile::Flag);
        if (marked_.isFlagged(cell)) why = followedBy(why, "practice.note"_text);
    }
    object(why);
}

void PracticeScreen::conclude(Answer answer) {
    answer_ = answer;
    noteAnswer(answer);
    marked_ = ready_.question.drill.position;
    withdrawObjection();
    keepAnswer(*store_, ready_, answer, host().date());
    if (answer == Answer::Wrong) {
        if (played_) tell({verdictSentence(), Tone::Bad, 6s, Topic::Question});
        showSolution();
    } else if (inLesson_) {
        ++inLesson_->rightSoFar;
        if (hasPassedLesson()) mastery_->emplace(inLesson_->lesson->name);
    }
}

void PracticeScreen::showSolution() {
    if (hints.hasMore()) {
        hints.goOn();
    } else {
        hints.start([question = ready_.question](MarkStyle style) { return solutionSteps(question, style); });
    }
    focus().reset();
}

}  // namespace minesweeper
