#pragma once

#include <optional>
#include <vector>

#include "app/menu/section_screen.hpp"
#include "app/screen/async_query.hpp"
#include "store/tables/history.hpp"

namespace minesweeper {

/// The menu's History section: one table of all games, filtered and sorted.
class HistoryScreen : public SectionScreen {
public:
    HistoryScreen(const ScreenContext& context, Jobs& jobs, Store& store);

    void onBack() override;

private:
    Page content() override;
    [[nodiscard]] Row filters();
    [[nodiscard]] Table table();
    [[nodiscard]] Row buttons();
    [[nodiscard]] std::vector<Row> questionOnDeleting();
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] std::vector<Text> cellsOf(const GameRow& game) const;
    /// Reads the rows around it too, so that scrolling seldom has to.
    [[nodiscard]] const std::optional<GameRow>& gameAt(int index);
    using GameAction = void (HistoryScreen::*)(const StoredGame&) const;
    /// A response that loads the selected game and hands it to `action`. Null if no game is selected.
    [[nodiscard]] Callback withSelected(GameAction action);
    void showDetails(const StoredGame& game) const;
    void watch(const StoredGame& game) const;
    void review(const StoredGame& game) const;
    void race(const StoredGame& game) const;
    void saveAs(const StoredGame& game) const;
    void erase(std::vector<GameId> ids);
    void sortBy(int column);
    void reload(int selected = 0);

    Jobs* jobs_;
    Store* store_;
    HistoryFilter filter_;
    HistoryOrder order_;
    AsyncQuery<GameList> games_;
    AsyncQuery<std::vector<Difficulty>> sizes_;
    AsyncQuery<std::optional<StoredGame>> opening_;
    Job deleting_;
    bool asksToDelete_ = false;
    int selected_ = 0;
    int firstRead_ = 0;
    std::vector<std::optional<GameRow>> read_;
};

}  // namespace minesweeper
