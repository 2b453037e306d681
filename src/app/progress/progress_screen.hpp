#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/menu/section_screen.hpp"
#include "app/progress/history_analyser.hpp"
#include "app/screen/async_query.hpp"
#include "coach/review/progress.hpp"
#include "store/tables/progress.hpp"

namespace minesweeper {

/// The menu's Progress section. It shows one size at a time, since sizes cannot be compared.
class ProgressScreen : public SectionScreen {
public:
    ProgressScreen(const ScreenContext& context, Jobs& jobs, Store& store, const HistoryAnalyser& analyser,
                   Difficulty size);

    void advance() override;

private:
    enum class Period { Today, ThirtyDays, AllTime };

    struct Figures {
        Progress progress;
        Bests bests;
    };

    Page content() override;
    [[nodiscard]] Row filters();
    [[nodiscard]] Row headline() const;
    [[nodiscard]] Row wins();
    [[nodiscard]] ProgressFilter filter() const;
    void reload();
    void startSprint(Weakness weakness);
    void watch(GameId id);

    Jobs* jobs_;
    Store* store_;
    const HistoryAnalyser* analyser_;
    Difficulty firstSize_;
    Difficulty size_;
    std::optional<Rules> rules_;
    Period period_ = Period::AllTime;

    AsyncQuery<Figures> figures_;
    AsyncQuery<std::vector<Difficulty>> sizes_;
    AsyncQuery<std::optional<StoredGame>> opening_;
    Job gathering_;
    /// How far the analyst was when the figures were last asked for, and when that was.
    int analysedAtLoad_ = 0;
    Instant loadedAt_;
    std::shared_ptr<const Plot> plot_;
    std::optional<Language> languageOfPlot_;  ///< Empty while the plot is out of date.
};

}  // namespace minesweeper
