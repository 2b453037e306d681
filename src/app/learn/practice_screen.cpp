#include "app/learn/practice_screen.hpp"

#include <algorithm>

#include "app/study/proof_button.hpp"
#include "wording/lists.hpp"
#include "wording/numbers.hpp"
#include "wording/question_text.hpp"

namespace minesweeper::app {

PracticeScreen::PracticeScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                               store::Store& store, view::BoardEvent& boardEvent, coach::Mastery& mastery,
                               ReadyDrill drill, const NextDrill& sitting)
    : CourseScreen(context, controls, jobs),
      store_(&store),
      boardEvent_(&boardEvent),
      mastery_(&mastery),
      ready_(std::move(drill)),
      inLesson_(sitting.inLesson),
      score_(sitting.score),
      task_(wording::questionStep(ready_.question, translator().markStyle())),
      marked_(ready_.question.drill.position) {
    // The played cell of a generated drill is its answer, so the cursor must not start there.
    const std::vector<Cell>& place = ready_.question.place;
    const auto unflagged = std::ranges::find_if(place, [this](Cell cell) { return canOpen(marked_[cell]); });
    board.goTo(ready_.question.mistake.value_or(unflagged != place.end() ? *unflagged : place.front()));
    // The whole board is the place of a guess.
    if (ready_.question.drill.pattern != coach::Pattern::Guess || ready_.question.isAboutPocket) {
        for (const Cell cell : place) {
            if (cell != ready_.question.mistake) board.viewport().show(cell);
        }
    }
}

view::Panel PracticeScreen::panel() {
    if (!answer_) return questionPanel();
    view::Panel panel = hints.panel(translator().words()).value_or(verdictPanel());
    if (answer_ == coach::Answer::Wrong && hints.isActive()) panel.tone = view::Tone::Plain;
    if (!inLesson_)
        panel.figures = {{tr("practice.score"_text), tr("end.part_of"_text, score_.right, score_.answered)}};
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
    if (answer_ == coach::Answer::Wrong)
        return {.title = tr("practice.missed_title"_text),
                .tone = view::Tone::Bad,
                .sentence = played_ ? tr(verdictSentence()) : ""};
    view::Panel panel{.title = tr("practice.right"_text), .tone = view::Tone::Good, .sentence = tr(verdictSentence())};
    if (hasPassedLesson()) panel.title = tr("learn.mastered"_text);
    return panel;
}

Message PracticeScreen::verdictSentence() const {
    const coach::Question& question = ready_.question;
    const Move move = played_.value();
    const bool isGuess = question.drill.pattern == coach::Pattern::Guess;
    if (answer_ == coach::Answer::Right) {
        if (isGuess) return "practice.good_guess"_text;
        return isMark(move.kind) ? "verdict.known_mine.about"_text : "verdict.safe.about"_text;
    }
    const double odds = question.odds.at(std::ranges::find(question.place, move.cell) - question.place.begin());
    if (odds == 1 && !isMark(move.kind)) return "practice.wrong_mine"_text;
    TextKey verdict = isMark(move.kind) ? "practice.wrong_flag"_text : "practice.wrong"_text;
    if (isGuess) verdict = "practice.wrong_guess"_text;
    return makeMessage(verdict, wording::oddsAsPercent(odds));
}

view::Item PracticeScreen::nextButton() {
    if (!inLesson_) return view::mainButton(tr("button.next"_text), goingTo(NextDrill{.score = score_}));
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
    if (played_ && answer_ == coach::Answer::Wrong)
        shown.highlights = {{played_->cell, wording::HighlightKind::Missed}};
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
    ++score_.answered;
    if (answer == coach::Answer::Right) ++score_.right;
    noteAnswer(answer);
    marked_ = ready_.question.drill.position;
    withdrawObjection();
    keepAnswer(*store_, ready_, answer, host().date());
    if (answer == coach::Answer::Wrong) {
        if (!played_) showSolution();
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
