#include "app/learn/practice_screen.hpp"

#include <algorithm>

#include "app/study/proof_button.hpp"
#include "wording/lists.hpp"
#include "wording/question_text.hpp"

namespace minesweeper::app {

PracticeScreen::PracticeScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                               store::Store& store, view::BoardEvent& boardEvent, coach::Mastery& mastery,
                               ReadyDrill drill, std::optional<DrillOfLesson> inLesson)
    : CourseScreen(context, controls, jobs),
      store_(&store),
      boardEvent_(&boardEvent),
      mastery_(&mastery),
      ready_(std::move(drill)),
      inLesson_(inLesson),
      task_(wording::questionStep(ready_.question, translator().markStyle())),
      marked_(ready_.question.drill.position) {
    // The played cell of a generated drill is its answer, so the cursor must not start there.
    const std::vector<Cell>& place = ready_.question.place;
    const auto unflagged = std::ranges::find_if(place, [this](Cell cell) { return canOpen(marked_[cell]); });
    board.goTo(ready_.question.mistake.value_or(unflagged != place.end() ? *unflagged : place.front()));
}

view::Panel PracticeScreen::panel() {
    if (!answer_) return questionPanel();
    view::Panel panel = hints.panel(translator().words()).value_or(verdictPanel());
    view::Item next = nextButton();
    if (hints.hasMore()) {
        next.takesFirstFocus = false;
        std::get<view::Button>(next.kind).tone = view::Tone::Plain;
    }
    const auto solution = [this] { showSolution(); };
    panel.buttons = {{next}, {proofButton(translator().words(), hints.hasMore(), solution, hints.hasMore())}};
    panel.hasSteps = true;
    return panel;
}

view::Panel PracticeScreen::questionPanel() const {
    view::Panel panel{.title = tr(task_.title), .sentence = tr(task_.text)};
    if (inLesson_) {
        panel.title = tr("practice.lesson"_text, inLesson_->rightSoFar + 1, coach::answersToMaster);
    }
    return panel;
}

view::Panel PracticeScreen::verdictPanel() const {
    if (answer_ == coach::Answer::Wrong) return {.title = tr("practice.missed_title"_text), .tone = view::Tone::Bad};
    view::Panel panel{.title = tr("practice.right"_text), .tone = view::Tone::Good, .sentence = tr(verdictSentence())};
    if (hasPassedLesson()) panel.title = tr("learn.mastered"_text);
    return panel;
}

TextKey PracticeScreen::verdictSentence() const {
    const bool isRight = answer_ == coach::Answer::Right;
    if (ready_.question.drill.pattern == coach::Pattern::Guess) {
        return isRight ? "practice.good_guess"_text : "practice.wrong_guess"_text;
    }
    if (played_ && isMark(played_->kind)) return isRight ? "verdict.known_mine.about"_text : "practice.wrong_flag"_text;
    return isRight ? "verdict.safe.about"_text : "practice.wrong"_text;
}

view::Item PracticeScreen::nextButton() {
    if (!inLesson_) return view::mainButton(tr("button.next"_text), goingTo(NextDrill{}));
    if (hasPassedLesson()) return buttonAfter(*inLesson_->lesson);
    return view::mainButton(tr("button.next"_text), goingTo(NextDrill{inLesson_}));
}

std::string PracticeScreen::footer() const {
    if (answer_) return Screen::footer();
    return tr("practice.keys"_text, translator().moveKeysLabel(), translator().labelOf(view::Action::Reveal),
              translator().labelOf(view::Action::Flag), translator().labelOf(view::Action::Hint));
}

void PracticeScreen::describeBoard(view::View& view) const {
    view::BoardView shown = board.view(marked_);
    if (!answer_) shown.highlights = task_.highlights;
    if (answer_) shown.cursor.reset();
    if (played_) shown.cursor = played_->cell;
    if (played_ && answer_ == coach::Answer::Right) {
        wording::HighlightKind kind =
            isMark(played_->kind) ? wording::HighlightKind::Mine : wording::HighlightKind::Safe;
        if (ready_.question.drill.pattern == coach::Pattern::Guess) kind = wording::HighlightKind::Guess;
        shown.highlights = {{played_->cell, kind}};
    }
    describe(view, std::move(shown), "button.practice"_text);
    if (inLesson_) view.header.game = tr(inLesson_->lesson->title);
    if (!answer_) offerTools(view, "button.proof"_text);
}

bool PracticeScreen::onAction(view::Action action) {
    if (action == view::Action::Menu || action == view::Action::Help) return false;
    if (answer_) {
        if (action == view::Action::Hint) showSolution();
        // One K too many must not skip the answer.
        return action == view::Action::Hint || action == view::Action::Reveal;
    }
    withdrawObjection();
    if (action == view::Action::Hint) {
        conclude(coach::Answer::Wrong);
    } else if (action == view::Action::FlagMode) {
        board.toggleFlagMode();
    } else {
        tryMove(board.moveFor(action, marked_));
    }
    return true;
}

void PracticeScreen::onPointer(view::PointerInput input) {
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
    const std::optional<coach::Answer> answer = coach::judgeAnswer(ready_.question, *move);
    if (answer) {
        played_ = move;
        boardEvent_->replaceWith(
            answer == coach::Answer::Right ? view::BoardEvent::Kind::Opening : view::BoardEvent::Kind::Unflag, cell,
            {cell});
        conclude(*answer);
        return;
    }
    Message why = wording::noAnswerSentence();
    if (isMark(move->kind) && marked_.isCovered(cell)) {
        marked_.set(cell, marked_.isFlagged(cell) ? Tile::Covered : Tile::Flag);
        if (marked_.isFlagged(cell)) why = wording::followedBy(why, "practice.note"_text);
    }
    objectToMove(why);
}

void PracticeScreen::conclude(coach::Answer answer) {
    answer_ = answer;
    noteAnswer(answer);
    marked_ = ready_.question.drill.position;
    withdrawObjection();
    keepAnswer(*store_, ready_, answer, host().date());
    if (answer == coach::Answer::Wrong) {
        if (played_) tell({verdictSentence(), view::Tone::Bad, 6s, view::Topic::MoveFeedback});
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
        hints.start(
            [question = ready_.question](wording::MarkStyle style) { return wording::solutionSteps(question, style); });
    }
    focus().reset();
}

}  // namespace minesweeper::app
