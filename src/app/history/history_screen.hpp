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

    bool onAction(view::Action action) override;
    void onBack() override;
    void advance() override;

private:
    view::Page content() override;
    /// The rows over the table. A phone has room for the filters only when they are asked for.
    [[nodiscard]] std::vector<view::Row> head();
    [[nodiscard]] view::Row filters();
    [[nodiscard]] view::PickList orderChoice();
    [[nodiscard]] view::Table table();
    [[nodiscard]] view::Row buttons();
    /// Resume for a game that was left, and Race for any other.
    [[nodiscard]] view::Button playButton();
    [[nodiscard]] std::vector<view::Row> questionOnDeleting();
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] std::vector<view::Text> cellsOf(const replay::GameRow& game) const;
    /// Reads the rows around it too, so that scrolling seldom has to.
    [[nodiscard]] const std::optional<replay::GameRow>& gameAt(int index);
    using GameAction = void (HistoryScreen::*)(const store::StoredGame&) const;
    /// A response that loads the selected game and hands it to `action`. Null if no game is selected.
    [[nodiscard]] view::Callback withSelected(GameAction action);
    /// The recording of `game`, for a screen that shows its mines. If it is resumed, it is a known board from now on.
    [[nodiscard]] replay::Recording revealMines(const store::StoredGame& game) const;
    void showDetails(const store::StoredGame& game) const;
    void watch(const store::StoredGame& game) const;
    void review(const store::StoredGame& game) const;
    void race(const store::StoredGame& game) const;
    void saveAs(const store::StoredGame& game) const;
    void erase(std::vector<replay::GameId> ids);
    void offerUndo(std::size_t count) const;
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
    std::shared_ptr<bool> isStale_ = std::make_shared<bool>(false);  ///< Set when a deletion has been undone.
    bool showsFilters_ = false;
    bool asksToDelete_ = false;
    int selected_ = 0;
    int firstRead_ = 0;
    std::vector<std::optional<replay::GameRow>> read_;
};

}  // namespace minesweeper::app
