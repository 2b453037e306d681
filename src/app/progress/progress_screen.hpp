#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/menu/section_screen.hpp"
#include "app/progress/history_analyser.hpp"
#include "app/progress/progress_items.hpp"
#include "app/screen/async_query.hpp"
#include "coach/review/progress.hpp"
#include "store/tables/progress.hpp"

namespace minesweeper::app {

/// The menu's Progress section. It shows one size at a time, since sizes cannot be compared.
class ProgressScreen : public SectionScreen {
public:
    ProgressScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store, const HistoryAnalyser& analyser,
                   Difficulty size);

    void advance() override;

private:
    enum class Period { Today, ThirtyDays, AllTime };

    struct Figures {
        coach::Progress progress;
        coach::Bests bests;
        std::optional<Difficulty> otherSize;  ///< Theirs, if the one that was asked for has no games.
    };

    view::Page content() override;
    [[nodiscard]] view::Row filters();
    [[nodiscard]] view::Row headline() const;
    [[nodiscard]] view::Row wins();
    [[nodiscard]] view::Row chartChoices();
    [[nodiscard]] store::ProgressFilter filter() const;
    void reload(bool mayChangeSize = false);
    void startSprint(store::Weakness weakness);
    void watch(replay::GameId id);

    jobs::Jobs* jobs_;
    store::Store* store_;
    const HistoryAnalyser* analyser_;
    Difficulty firstSize_;
    Difficulty size_;
    std::optional<dealing::Rules> rules_;
    Period period_ = Period::AllTime;
    Measure measure_ = Measure::Time;

    AsyncQuery<Figures> figures_;
    AsyncQuery<std::vector<Difficulty>> sizes_;
    AsyncQuery<std::optional<store::StoredGame>> opening_;
    jobs::Job gathering_;
    /// How far the analyser was when the figures were last asked for, and when that was.
    int analysedAtLoad_ = 0;
    view::Instant loadedAt_;
    std::shared_ptr<const view::Plot> plot_;
    std::optional<wording::Language> languageOfPlot_;  ///< Empty while the plot is out of date.
};

}  // namespace minesweeper::app
