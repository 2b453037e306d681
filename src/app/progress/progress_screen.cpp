#include "app/progress/progress_screen.hpp"

#include "app/learn/sprint.hpp"
#include "app/progress/progress_items.hpp"
#include "app/screen/choices.hpp"
#include "store/tables/history.hpp"
#include "wording/local_time.hpp"
#include "wording/progress_text.hpp"

namespace minesweeper::app {

ProgressScreen::ProgressScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store,
                               const HistoryAnalyser& analyser, Difficulty size)
    : SectionScreen(context, MenuSection::Progress),
      jobs_(&jobs),
      store_(&store),
      analyser_(&analyser),
      firstSize_(size),
      size_(size),
      figures_(jobs, store),
      sizes_(jobs, store),
      opening_(jobs, store) {
    reload(true);
    sizes_.load(store::sizesPlayed);
}

view::Page ProgressScreen::content() {
    const coach::Progress& progress = figures_->progress;
    view::Page page{.rows = {filters()}};
    if (host().mayLoseData())
        page.rows.push_back(
            {view::Text{tr("web.may_lose_data"_text), view::Tone::Quiet}, view::fitted(downloadButton())});
    if (progress.games == 0) {
        page.rows.push_back({view::Text{tr(figures_.placeholder("progress.no_games"_text)), view::Tone::Quiet}});
        return page;
    }
    page.aside = tr(wording::streakText(progress));
    page.rows.push_back(headline());
    page.rows.push_back(wins());
    if (plot_) page.rows.push_back(chartChoices());

    const wording::Wording& words = translator().words();
    const auto practise = [this](store::Weakness weakness) { startSprint(weakness); };
    page.rows.push_back({view::weighted(3, timeRanking(words, progress, practise)),
                         view::weighted(2, lossRanking(words, progress, practise))});
    if (analyser_->isAtWork() && analyser_->done() > 0) {
        const double share = 1.0 * analyser_->done() / (analyser_->done() + analyser_->left());
        page.foot = {{view::Text{tr("progress.analysing"_text, analyser_->left()), view::Tone::Quiet},
                      view::ProgressBar{share}}};
    } else if (const std::optional<coach::SlowPattern> slow = coach::slowPatternOf(progress)) {
        page.foot = {{view::Text{tr(wording::slowPatternSentence(*slow)), view::Tone::Accent}}};
    }
    return page;
}

view::Row ProgressScreen::filters() {
    const wording::Wording& words = translator().words();
    const view::Callback then = [this] { reload(); };
    std::vector<Difficulty> sizes = *sizes_;
    sizes.insert(sizes.end(), {firstSize_, size_});
    const std::vector<Option<Period>> periods{{Period::Today, "progress.today"_text},
                                              {Period::ThirtyDays, "progress.thirty_days"_text},
                                              {Period::AllTime, "progress.all_time"_text}};
    const view::PickList period = pickListFor(words, {}, periods, period_, then);
    return {progressOrHistory(), view::weighted(3, pickListFor(words, {}, sizeOptions(sizes), size_, then)),
            view::weighted(2, pickListFor(words, {}, orAny("history.all_rules"_text, optionsOf(dealing::rulesNames)),
                                          rules_, then)),
            view::weighted(4, view::Segments{period.options, period.chosen, period.onPick})};
}

view::Row ProgressScreen::headline() const {
    view::Row row;
    for (const wording::HeadlineFigure& figure : wording::headlineFigures(figures_->progress, figures_->bests))
        row.emplace_back(
            view::Fact{tr(figure.label), tr(figure.value), tr(figure.about), view::Fact::Style::Card, tr(figure.note)});
    row[row.size() / 2].startsGroup = true;
    if (translator().isByTouch()) row.front().mostColumns = 3;
    return row;
}

view::Row ProgressScreen::wins() {
    const wording::Wording& words = translator().words();
    if (languageOfPlot_ != translator().language()) plot_ = plotOfWins(words, figures_->progress, measure_);
    languageOfPlot_ = translator().language();

    const view::Chart chart{
        .title = tr(measure_ == Measure::Time ? "progress.chart"_text : "progress.chart_of"_text,
                    measure_ == Measure::Speed ? "figure.speed"_text : "end.efficiency"_text),
        .plot = plot_,
        .aboutPoint = [this](int index) { return tr(winText(figures_->progress.timedWins[index])); },
        .onOpen = [this](int index) { watch(figures_->progress.timedWins[index].id); },
        .whenEmpty = tr("progress.no_wins"_text)};
    if (!plot_) return {chart};
    view::Ranking best = bestGamesRanking(words, figures_->bests.fastest);
    best.onOpen = [this](int index) { watch(figures_->bests.fastest[index].id); };
    return {view::weighted(3, chart), best};
}

view::Row ProgressScreen::chartChoices() {
    const std::vector<Option<Measure>> measures{{Measure::Time, "figure.time"_text},
                                                {Measure::Speed, "figure.speed"_text},
                                                {Measure::Efficiency, "end.efficiency"_text}};
    const view::PickList list =
        pickListFor(translator().words(), {}, measures, measure_, [this] { languageOfPlot_.reset(); });
    return {view::weighted(3, view::Segments{list.options, list.chosen, list.onPick}),
            view::Button{tr("progress.by_bbbv"_text), [this] { go(BestsByBbbv{figures_->bests.byBbbv}); }}};
}

store::ProgressFilter ProgressScreen::filter() const {
    store::ProgressFilter filter{size_, rules_};
    const replay::Date today = host().date();
    if (period_ == Period::Today) filter.since = wording::startOfLocalDay(today);
    if (period_ == Period::ThirtyDays) filter.since = wording::startOfLocalDay(today - std::chrono::days(29));
    return filter;
}

void ProgressScreen::advance() {
    const bool isDue = !analyser_->isAtWork() || now() >= loadedAt_ + 2s;
    if (analyser_->done() != analysedAtLoad_ && isDue) reload();
}

void ProgressScreen::reload(bool mayChangeSize) {
    analysedAtLoad_ = analyser_->done();
    loadedAt_ = now();
    const auto read = [asked = filter(), mayChangeSize](store::Database& database) {
        Figures figures{.progress = store::progressOf(database, asked)};
        if (mayChangeSize && figures.progress.games == 0) figures.otherSize = store::sizeLastPlayed(database);
        if (figures.otherSize) figures.progress = store::progressOf(database, {*figures.otherSize});
        figures.bests = coach::bestsOf(figures.progress);
        return figures;
    };
    figures_.load(read, [this] {
        size_ = figures_->otherSize.value_or(size_);
        languageOfPlot_.reset();
    });
}

void ProgressScreen::startSprint(store::Weakness weakness) {
    const auto gather = [store = store_, filter = filter(), weakness](const std::stop_token&) {
        return sprintOn(*store, filter, weakness);
    };
    gathering_ = jobs_->startInSteps(
        gather, [this](Sprint sprint) { go(SprintOf{std::make_shared<const Sprint>(std::move(sprint))}); });
}

void ProgressScreen::watch(replay::GameId id) {
    const auto open = [this] {
        if (const std::optional<store::StoredGame>& game = *opening_) go(ReplayOf{game->recording(), game->row.origin});
    };
    opening_.load([id](store::Database& database) { return std::optional(store::loadGame(database, id)); }, open);
}

}  // namespace minesweeper::app
