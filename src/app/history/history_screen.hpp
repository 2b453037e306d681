#pragma once

#include <optional>
#include <vector>

#include "app/menu/section_screen.hpp"
#include "app/screen/async_query.hpp"
#include "store/tables/history.hpp"

namespace minesweeper::app {

/// The menu's History section: one table of all games, filtered and sorted.
class HistoryScreen : public SectionScreen {
public:
    HistoryScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store);

    void onBack() override;

private:
    view::Page content() override;
    [[nodiscard]] view::Row filters();
    [[nodiscard]] view::Table table();
    [[nodiscard]] view::Row buttons();
    [[nodiscard]] std::vector<view::Row> questionOnDeleting();
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] std::vector<view::Text> cellsOf(const replay::GameRow& game) const;
    /// Reads the rows around it too, so that scrolling seldom has to.
    [[nodiscard]] const std::optional<replay::GameRow>& gameAt(int index);
    using GameAction = void (HistoryScreen::*)(const store::StoredGame&) const;
    /// A response that loads the selected game and hands it to `action`. Null if no game is selected.
    [[nodiscard]] view::Callback withSelected(GameAction action);
    void showDetails(const store::StoredGame& game) const;
    void watch(const store::StoredGame& game) const;
    void review(const store::StoredGame& game) const;
    void race(const store::StoredGame& game) const;
    void saveAs(const store::StoredGame& game) const;
    void erase(std::vector<replay::GameId> ids);
    void sortBy(int column);
    void reload(int selected = 0);

    jobs::Jobs* jobs_;
    store::Store* store_;
    store::HistoryFilter filter_;
    store::HistoryOrder order_;
    AsyncQuery<store::GameList> games_;
    AsyncQuery<std::vector<Difficulty>> sizes_;
    AsyncQuery<std::optional<store::StoredGame>> opening_;
    jobs::Job deleting_;
    bool asksToDelete_ = false;
    int selected_ = 0;
    int firstRead_ = 0;
    std::vector<std::optional<replay::GameRow>> read_;
};

}  // namespace minesweeper::app
