#include "app/progress/bbbv_bests_screen.hpp"

#include "wording/numbers.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {

std::optional<view::Page> BbbvBestsScreen::page() {
    const auto rowAt = [this](int index) {
        const coach::TimedWin& win = wins_.at(index);
        return std::vector<view::Text>{{std::to_string(win.bbbv)},
                                       {tr(wording::secondsText(win.time))},
                                       {tr(wording::decimalText(win.bbbvPerSecond()))},
                                       {tr(wording::localDayText(win.date)), view::Tone::Quiet}};
    };
    const view::Table table{.columns = {{tr("figure.bbbv"_text), 4, true},
                                        {tr("figure.time"_text), 9, true},
                                        {tr("figure.speed"_text), 6, true},
                                        {tr("history.date"_text), 10}},
                            .rowCount = static_cast<int>(wins_.size()),
                            .rowAt = rowAt,
                            .selected = selected_,
                            .onSelect = [this](int index) { selected_ = index; },
                            .onOpen = [this] { watch(); }};
    return view::Page{
        .title = tr("progress.by_bbbv"_text),
        .width = view::Page::Width::Wide,
        .rows = {{view::focusedFirst(table)}},
        .foot = {{view::Button{tr("button.watch"_text), [this] { watch(); }, view::Tone::Accent}, backButton()}}};
}

void BbbvBestsScreen::watch() {
    opening_.load([id = wins_.at(selected_).id](
                      store::Database& database) { return std::optional(store::loadGame(database, id)); },
                  [this] {
                      if (const std::optional<store::StoredGame>& game = *opening_)
                          go(ReplayOf{game->recording(), game->row.origin});
                  });
}

}  // namespace minesweeper::app
