#include "app/screens/practice_screen.hpp"

#include "app/screens/items.hpp"
#include "wording/lists.hpp"

namespace minesweeper {
namespace {

/// Two right answers lead to the next pattern; after the last it starts again with the pairs.
Pattern patternOfLesson(int lessonsDone) {
    constexpr int count = static_cast<int>(patternNames.size());
    constexpr int basics = static_cast<int>(Pattern::OneOne);
    const int level = lessonsDone / 2;
    return patternNames[level < count ? level : basics + lessonsDone % (count - basics)].value;
}

}  // namespace

void PracticeScreen::openNext(Context& context) {
    context.store.catchUp();
    const auto due = context.store.read([&](Database& database) { return dueDrill(database, context.host.date()); });
    const auto prepare = [due, pattern = patternOfLesson(context.settings.lessonsDone),
                          seed = context.host.seed()](const std::stop_token&) {
        StoredDrill stored = due ? *due : StoredDrill{{generatedDrill(pattern, seed), pattern}};
        if (!due) stored.drill.played = stored.drill.position.grid().centre();
        return std::pair(stored, analyse(stored.drill.position).safe);
    };
    context.openLater(prepare, [&context, source = due ? Source::Mistake : Source::Generated](
                                   std::pair<StoredDrill, std::vector<Cell>> ready) {
        if (context.screens.isUp<PracticeScreen>()) context.screens.close();
        context.screens.open<PracticeScreen>(context, std::move(ready.first), source, std::move(ready.second));
    });
}

PracticeScreen::PracticeScreen(Context& context, StoredDrill drill, Source source, std::vector<Cell> safeCells)
    : StudyScreen(context, drill.drill.position.grid()),
      stored_(std::move(drill)),
      source_(source),
      safeCells_(std::move(safeCells)),
      marked_(stored_.drill.position),
      misses_(context.store.read(missedPatterns)) {
    board.goTo(stored_.drill.played);
}

Message PracticeScreen::task() const {
    const Message task = source_ == Source::Mistake
                             ? say("practice.own"_text)
                             : say("practice.lesson"_text, named(patternNames, stored_.drill.pattern).label);
    std::vector<Message> worst;
    for (const PatternMisses& each : misses_) {
        if (worst.size() < 3)
            worst.push_back(say("practice.missed"_text, named(patternNames, each.pattern).label, each.misses));
    }
    return worst.empty() ? task : followedBy(task, say("practice.most_missed"_text, spokenList(worst)));
}

Panel PracticeScreen::panel() {
    if (!answer_) return {.title = tr("button.practice"_text), .sentence = tr(task())};
    const bool isRight = answer_ == Answer::Right;
    Panel panel =
        hinter.panel().value_or(Panel{.title = tr(isRight ? "practice.right"_text : "practice.missed_title"_text),
                                      .tone = isRight ? Tone::Good : Tone::Bad,
                                      .sentence = tr(isRight ? "verdict.safe.about"_text : "practice.wrong"_text)});
    const auto next = [this] { openNext(context); };
    const auto proof = [this] { showProof(); };
    panel.buttons = {
        {hinter.hasMore() ? mainButton(tr("button.go_on"_text), proof) : mainButton(tr("button.next"_text), next)},
        {hinter.hasMore() ? button(tr("button.next"_text), next) : button(tr("button.proof"_text), proof)}};
    return panel;
}

std::string PracticeScreen::footer() const {
    if (answer_) return Screen::footer();
    return tr("keys.practice"_text, context.moveKeysLabel(), context.labelOf(Action::Reveal),
              context.labelOf(Action::Flag), context.labelOf(Action::Hint));
}

void PracticeScreen::describeBoard(View& view) const {
    BoardView shown = board.view(marked_);
    if (answer_) shown.cursor = chosen_;
    if (answer_ == Answer::Right) shown.highlights = {{*chosen_, HighlightKind::Safe}};
    describe(view, std::move(shown), "button.practice"_text);
    view.header.buttons.insert(view.header.buttons.begin(), {tr("button.proof"_text), Action::Hint});
}

bool PracticeScreen::onAction(Action action) {
    if (action == Action::Hint) answer_ ? showProof() : answer(std::nullopt);
    if (answer_ || action == Action::Menu) return action == Action::Hint || action == Action::Reveal;
    take(board.take(action, marked_));
    return true;
}

void PracticeScreen::onPointer(PointerInput input) {
    answer_ ? StudyScreen::onPointer(input) : take(board.take(input, marked_));
}

void PracticeScreen::take(std::optional<Move> move) {
    if (!move || move->cell == offBoard || !marked_.isCovered(move->cell)) return;
    if (isMark(move->kind)) marked_.set(move->cell, marked_.isFlagged(move->cell) ? Tile::Covered : Tile::Flag);
    if (move->kind == MoveKind::Reveal && !marked_.isFlagged(move->cell)) answer(move->cell);
}

void PracticeScreen::answer(std::optional<Cell> chosen) {
    chosen_ = chosen;
    marked_ = stored_.drill.position;
    const bool isRight = chosen && std::ranges::binary_search(safeCells_, *chosen);
    answer_ = isRight ? Answer::Right : Answer::Wrong;
    if (chosen)
        context.cue = {context.cue.serial + 1, isRight ? Cue::Kind::Opening : Cue::Kind::Unflag, *chosen, {*chosen}};
    if (!isRight && chosen) context.tell("practice.wrong"_text, Tone::Bad, 3s);
    if (!isRight) showProof();

    if (source_ == Source::Generated && isRight) {
        ++context.settings.lessonsDone;
        return;
    }
    const Date now = context.host.date();
    context.store.write("answer at " + std::to_string(now.time_since_epoch().count()),
                        [drill = stored_.drill, next = repetitionAfter(stored_.streak, *answer_),
                         now](Database& database) { answerDrill(database, drill, next, now); });
}

void PracticeScreen::showProof() {
    hinter.press(stored_.drill.position, chosen_.value_or(stored_.drill.played), Hinter::From::Proof);
}

}  // namespace minesweeper
