#include "app/puzzles/puzzles_screen.hpp"

#include "coach/puzzles/puzzle_run.hpp"
#include "wording/puzzle_text.hpp"

namespace minesweeper::app {

PuzzlesScreen::PuzzlesScreen(const ScreenContext& context, play::PuzzleRecords& records)
    : SectionScreen(context, MenuSection::Puzzles),
      book_(&records.refresh()),
      next_(coach::puzzleToGoOnWith(*book_)),
      picture_(std::make_shared<const Position>(coach::PuzzleRun(next_, records.progressOf(next_)).game().position())) {
}

view::Page PuzzlesScreen::content() {
    const view::Card banner{
        .shape = view::Card::Shape::Banner,
        .title = tr(wording::nameOf(next_)),
        .detail = tr("puzzle.about"_text),
        .picture = picture_,
        .action = {tr(book_->contains(next_.key()) ? "menu.continue"_text : "button.start"_text), view::Tone::Accent},
        .onChoose = [this] { go(PuzzleOf{next_}); }};
    view::Page page{.rows = {{view::focusedFirst(banner)}}};
    if (const int level = coach::lastRungOf(*book_).level; coach::isReadyToMoveUp(*book_, level))
        page.rows.push_back({view::Text{tr("puzzle.move_up"_text, level + 1), view::Tone::Good}});
    page.rows.push_back({view::Heading{tr("puzzle.levels"_text)}});
    view::Row& levels = page.rows.emplace_back();
    int solved = 0;
    for (int level = 1; level <= coach::levelCount; ++level) {
        levels.emplace_back(levelCard(level));
        solved += coach::tallyOf(*book_, level).solved;
    }
    levels.front().mostColumns = coach::levelCount / 2;
    page.aside = tr("puzzle.solved_of"_text, solved, coach::levelCount * coach::puzzlesInALevel);
    return page;
}

view::Card PuzzlesScreen::levelCard(int level) const {
    const coach::LevelTally tally = coach::tallyOf(*book_, level);
    const coach::Rung next = coach::firstUnsolved(*book_, {level}).value_or(coach::Rung{level});
    view::Card card{.title = tr("puzzle.level"_text, level),
                    .detail = tr("end.part_of"_text, tally.solved, coach::puzzlesInALevel),
                    .isDone = tally.solved == coach::puzzlesInALevel,
                    .onChoose = [this, next] { go(PuzzleOf{coach::ladderPuzzle(next)}); }};
    if (tally.clean > 0) card.note = {tr("puzzle.clean_count"_text, tally.clean), view::Tone::Accent};
    return card;
}

}  // namespace minesweeper::app
