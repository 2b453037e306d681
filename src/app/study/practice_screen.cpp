#include "app/study/practice_screen.hpp"

#include "wording/lists.hpp"

namespace minesweeper {

PracticeScreen::PracticeScreen(Stage& stage, const BoardControls& controls, Jobs& jobs, Store& store, Cue& cue,
                               int& lessonsDone, ReadyDrill drill)
    : StudyScreen(stage, controls, jobs),
      store_(&store),
      cue_(&cue),
      lessonsDone_(&lessonsDone),
      ready_(std::move(drill)),
      marked_(ready_.stored.drill.position) {
    board.goTo(ready_.stored.drill.played);
}

Message PracticeScreen::task() const {
    const Message task = ready_.source == ReadyDrill::Source::Mistake
                             ? say("practice.own"_text)
                             : say("practice.lesson"_text, named(patternNames, ready_.stored.drill.pattern).label);
    std::vector<Message> worst;
    for (const PatternMisses& each : ready_.misses) {
        if (worst.size() < 3)
            worst.push_back(say("practice.missed"_text, named(patternNames, each.pattern).label, each.misses));
    }
    return worst.empty() ? task : followedBy(task, say("practice.most_missed"_text, spokenList(worst)));
}

Panel PracticeScreen::panel() {
    if (!answer_) return {.title = tr("button.practice"_text), .sentence = tr(task())};
    const bool isRight = answer_ == Answer::Right;
    Panel panel = hinter.panel(voice().words())
                      .value_or(Panel{.title = tr(isRight ? "practice.right"_text : "practice.missed_title"_text),
                                      .tone = isRight ? Tone::Good : Tone::Bad,
                                      .sentence = tr(isRight ? "verdict.safe.about"_text : "practice.wrong"_text)});
    const auto next = goingTo(NextDrill{});
    const auto proof = [this] { showProof(); };
    panel.buttons = {
        {hinter.hasMore() ? mainButton(tr("button.go_on"_text), proof) : mainButton(tr("button.next"_text), next)},
        {hinter.hasMore() ? Button{tr("button.next"_text), next} : Button{tr("button.proof"_text), proof}}};
    return panel;
}

std::string PracticeScreen::footer() const {
    if (answer_) return Screen::footer();
    return tr("keys.practice"_text, voice().moveKeysLabel(), voice().labelOf(Action::Reveal),
              voice().labelOf(Action::Flag), voice().labelOf(Action::Hint));
}

void PracticeScreen::describeBoard(View& view) const {
    BoardView shown = board.view(marked_);
    if (answer_) shown.cursor = chosen_;
    if (answer_ == Answer::Right) shown.highlights = {{*chosen_, HighlightKind::Safe}};
    describe(view, std::move(shown), "button.practice"_text);
    view.header.buttons.insert(view.header.buttons.begin(), {tr("button.proof"_text), Action::Hint});
}

bool PracticeScreen::onAction(Action action) {
    if (action == Action::Menu || action == Action::Help) return false;
    if (answer_) {
        if (action == Action::Hint) showProof();
        // One K too many must not skip the answer.
        return action == Action::Hint || action == Action::Reveal;
    }
    if (action == Action::Hint) {
        answer(std::nullopt);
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
    if (!move || move->cell == offBoard || !marked_.isCovered(move->cell)) return;
    if (isMark(move->kind)) marked_.set(move->cell, marked_.isFlagged(move->cell) ? Tile::Covered : Tile::Flag);
    if (move->kind == MoveKind::Reveal && !marked_.isFlagged(move->cell)) answer(move->cell);
}

void PracticeScreen::answer(std::optional<Cell> chosen) {
    chosen_ = chosen;
    marked_ = ready_.stored.drill.position;
    const bool isRight = chosen && std::ranges::binary_search(ready_.safeCells, *chosen);
    answer_ = isRight ? Answer::Right : Answer::Wrong;
    if (chosen) cue_->replaceWith(isRight ? Cue::Kind::Opening : Cue::Kind::Unflag, *chosen, {*chosen});
    if (!isRight && chosen) tell({"practice.wrong"_text, Tone::Bad, 3s});
    if (!isRight) showProof();

    if (ready_.source == ReadyDrill::Source::Generated && isRight) {
        ++*lessonsDone_;
        return;
    }
    const Date now = stage().host().date();
    store_->write("answer at " + std::to_string(now.time_since_epoch().count()),
                  [drill = ready_.stored.drill, next = repetitionAfter(ready_.stored.streak, *answer_),
                   now](Database& database) { answerDrill(database, drill, next, now); });
}

void PracticeScreen::showProof() {
    const bool starts = !hinter.isActive();
    hinter.giveHint(ready_.stored.drill.position, chosen_.value_or(ready_.stored.drill.played));
    if (starts) hinter.goOn();
}

}  // namespace minesweeper
