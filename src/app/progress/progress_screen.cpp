#include "app/progress/progress_screen.hpp"

#include "app/learn/sprint.hpp"
#include "app/progress/progress_items.hpp"
#include "app/screen/choices.hpp"
#include "store/tables/history.hpp"
#include "wording/local_time.hpp"
#include "wording/progress_text.hpp"

namespace minesweeper {

ProgressScreen::ProgressScreen(const ScreenContext& context, Jobs& jobs, Store& store, const HistoryAnalyser& analyser,
                               Difficulty size)
    : SectionScreen(context, MenuSection::Progress),
      jobs_(&jobs),
      store_(&store),
      analyser_(&analyser),
      firstSize_(size),
      size_(size),
      figures_(jobs, store),
      sizes_(jobs, store),
      opening_(jobs, store) {
    reload();
    sizes_.load(sizesPlayed);
}

Page ProgressScreen::content() {
    const Progress& progress = figures_->progress;
    Page page{.rows = {filters()}};
    if (progress.games == 0) {
        page.rows.push_back({Text{tr(figures_.placeholder("progress.no_games"_text)), Tone::Quiet}});
        return page;
    }
    page.aside = tr(streakText(progress));
    page.rows.push_back(headline());
    page.rows.push_back(wins());

    const Wording& words = translator().words();
    const auto practise = [this](Weakness weakness) { startSprint(weakness); };
    page.rows.push_back(
        {weighted(3, timeRanking(words, progress, practise)), weighted(2, lossRanking(words, progress, practise))});
    if (analyser_->isAtWork() && analyser_->done() > 0) {
        const double share = 1.0 * analyser_->done() / (analyser_->done() + analyser_->left());
        page.foot = {{Text{tr("progress.analysing"_text, analyser_->left()), Tone::Quiet}, ProgressBar{share}}};
    } else if (const std::optional<SlowPattern> slow = slowPatternOf(progress)) {
        page.foot = {{Text{tr(slowPatternSentence(*slow)), Tone::Accent}}};
    }
    return page;
}

Row ProgressScreen::filters() {
    const Wording& words = translator().words();
    const Callback then = [this] { reload(); };
    std::vector<Difficulty> sizes = *sizes_;
    sizes.push_back(firstSize_);
    const std::vector<Option<Period>> periods{{Period::Today, "progress.today"_text},
                                              {Period::ThirtyDays, "progress.thirty_days"_text},
                                              {Period::AllTime, "progress.all_time"_text}};
    const PickList period = pickListFor(words, {}, periods, period_, then);
    return {weighted(3, pickListFor(words, {}, sizeOptions(sizes), size_, then)),
            weighted(2, pickListFor(words, {}, orAny("history.all_rules"_text, optionsOf(rulesNames)), rules_, then)),
            weighted(4, Segments{period.options, period.chosen, period.onPick})};
}

Row ProgressScreen::headline() const {
    Row row;
    for (const HeadlineFigure& figure : headlineFigures(figures_->progress, figures_->bests))
        row.emplace_back(
            Fact{tr(figure.label), tr(figure.value), tr(figure.about), Fact::Style::Card, tr(figure.note)});
    row[row.size() / 2].startsGroup = true;
    return row;
}

Row ProgressScreen::wins() {
    const Wording& words = translator().words();
    if (languageOfPlot_ != translator().language()) plot_ = plotOfWins(words, figures_->progress);
    languageOfPlot_ = translator().language();

    const Chart chart{.title = tr("progress.chart"_text),
                      .plot = plot_,
                      .aboutPoint = [this](int index) { return tr(winText(figures_->progress.timedWins[index])); },
                      .onOpen = [this](int index) { watch(figures_->progress.timedWins[index].id); },
                      .whenEmpty = tr("progress.no_wins"_text)};
    if (!plot_) return {chart};
    Ranking best = bestGamesRanking(words, figures_->bests.fastest);
    best.onOpen = [this](int index) { watch(figures_->bests.fastest[index].id); };
    return {weighted(3, chart), best};
}

ProgressFilter ProgressScreen::filter() const {
    ProgressFilter filter{size_, rules_};
    const Date today = host().date();
    if (period_ == Period::Today) filter.since = startOfLocalDay(today);
    if (period_ == Period::ThirtyDays) filter.since = startOfLocalDay(today - std::chrono::days(29));
    return filter;
}

void ProgressScreen::advance() {
    const bool isDue = !analyser_->isAtWork() || now() >= loadedAt_ + 2s;
    if (analyser_->done() != analysedAtLoad_ && isDue) reload();
}

void ProgressScreen::reload() {
    analysedAtLoad_ = analyser_->done();
    loadedAt_ = now();
    const auto read = [filter = filter()](Database& database) {
        Figures figures{progressOf(database, filter)};
        figures.bests = bestsOf(figures.progress);
        return figures;
    };
    figures_.load(read, [this] { languageOfPlot_.reset(); });
}

void ProgressScreen::startSprint(Weakness weakness) {
    const auto gather = [store = store_, filter = filter(), weakness](const std::stop_token&) {
        return sprintOn(*store, filter, weakness);
    };
    gathering_ = jobs_->startInSteps(
        gather, [this](Sprint sprint) { go(SprintOf{std::make_shared<const Sprint>(std::move(sprint))}); });
}

void ProgressScreen::watch(GameId id) {
    const auto open = [this] {
        if (const std::optional<StoredGame>& game = *opening_) go(ReplayOf{game->recording(), game->row.origin});
    };
    opening_.load([id](Database& database) { return std::optional(loadGame(database, id)); }, open);
}

}  // namespace minesweeper
