#include "app/library/history_screen.hpp"

#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

template <typename Value, std::size_t Count>
std::vector<TextKey> labelsAfter(TextKey all, const Names<Value, Count>& names) {
    std::vector<TextKey> labels{all};
    for (const Named<Value>& each : names) labels.push_back(each.label);
    return labels;
}

Item gameEntry(const std::array<std::string, 6>& cells, Tone tone) {
    return entry({{cells[0], 18}, {cells[1], 13}, {cells[2], 13}, {cells[3], 15}, {cells[4], 11}, {cells[5], 7}}, tone);
}

}  // namespace

HistoryScreen::HistoryScreen(Stage& stage, Store& store)
    : Screen(stage), store_(&store), pager_(has(Ability::Pictures) ? 7 : 11, [this] { loadPage(); }) {
    store_->catchUp();
    load();
}

std::optional<Page> HistoryScreen::page() {
    Page page{.title = tr("button.history"_text), .width = Page::Width::Wide, .rows = {filterRow(), totalsRow()}};
    if (result_ == 0 && totals_.games > totals_.listed)
        page.aside = tr("history.hidden"_text, totals_.games - totals_.listed);
    if (has(Ability::Pictures)) {
        page.rows.push_back({weeklyPlot("history.time_plot"_text, &WeekOfWins::seconds),
                             weeklyPlot("history.speed_plot"_text, &WeekOfWins::bbbvPerSecond)});
    } else {
        page.rows.emplace_back();
    }
    page.rows.push_back({gameEntry({tr("history.date"_text), tr("history.board"_text),
                                    tr(filter().imported ? "history.player"_text : "history.rules"_text),
                                    tr("history.result"_text), tr("figure.time"_text), "3BV/s"},
                                   Tone::Quiet)});
    std::vector<Item> entries;
    for (const GameRow& game : games_) entries.push_back(entryFor(game));
    if (entries.empty()) entries.push_back(entry({{tr("history.none"_text)}}));
    pager_.addEntries(page, std::move(entries));
    page.rows.push_back({pager_.control(voice().words()), weighted(2, text("")), backButton()});
    return page;
}

HistoryFilter HistoryScreen::filter() const {
    HistoryFilter filter{.customOnly = board_ > std::ssize(presets),
                         .result = static_cast<HistoryFilter::Result>(result_),
                         .imported = whose_ == 1};
    if (board_ > 0 && !filter.customOnly) filter.difficulty = presets[board_ - 1].value;
    if (rules_ > 0) filter.rules = rulesNames[rules_ - 1].value;
    return filter;
}

Row HistoryScreen::filterRow() {
    std::vector<TextKey> boards = labelsAfter("history.all_boards"_text, presets);
    boards.push_back("difficulty.custom"_text);
    return {filterChoice(board_, boards), filterChoice(rules_, labelsAfter("history.all_rules"_text, rulesNames)),
            filterChoice(result_, {"history.finished"_text, "history.won"_text, "history.lost"_text,
                                   "history.abandoned"_text, "history.all_results"_text}),
            filterChoice(whose_, {"history.own"_text, "origin.imported"_text}),
            filterChoice(order_, {"history.newest"_text, "history.oldest"_text, "history.by_time"_text,
                                  "history.by_speed"_text})};
}

Item HistoryScreen::filterChoice(int& index, const std::vector<TextKey>& labels) {
    return choice("", tr(labels[index]), [this, &index, count = static_cast<int>(labels.size())](int step) {
        index = (index + step + count) % count;
        load();
    });
}

// Times on different boards cannot be compared, so there is a best one only for a single difficulty.
Row HistoryScreen::totalsRow() const {
    const bool hasBest = totals_.bestTime && filter().difficulty;
    return {
        figure(tr("history.games"_text), std::to_string(totals_.games)),
        figure(tr("history.win_rate"_text),
               totals_.games > 0 ? tr("unit.percent"_text, decimalText(100.0 * totals_.wins / totals_.games, 1)) : "-"),
        figure(tr("history.streak"_text), std::to_string(totals_.streak)),
        figure(tr("history.longest_streak"_text), std::to_string(totals_.longestStreak)),
        figure(tr("history.best_time"_text), hasBest            ? tr(secondsText(*totals_.bestTime))
                                             : totals_.bestTime ? tr("history.pick_board"_text)
                                                                : "-")};
}

Item HistoryScreen::weeklyPlot(TextKey label, double WeekOfWins::*measure) const {
    Item plot{.kind = ItemKind::Plot, .label = tr(label)};
    const std::vector<WeekOfWins>& weeks = totals_.weeks;
    if (weeks.empty()) return plot;
    const auto [least, most] = std::ranges::minmax(weeks, {}, measure);
    const double range = most.*measure - least.*measure;
    const auto span = static_cast<double>((weeks.back().monday - weeks.front().monday).count());
    plot.value = range > 0 ? tr("history.range"_text, decimalText(least.*measure), decimalText(most.*measure))
                           : decimalText(most.*measure);
    for (const WeekOfWins& week : weeks) {
        plot.points.push_back(
            {span > 0 ? static_cast<double>((week.monday - weeks.front().monday).count()) / span : 0.5,
             range > 0 ? (week.*measure - least.*measure) / range : 0.5,
             weeks.size() <= 30 ? std::optional(Tone::Plain) : std::nullopt});
    }
    return plot;
}

Item HistoryScreen::entryFor(const GameRow& game) {
    const Summary summary = game.summary.value_or(Summary{});
    const Difficulty difficulty = game.facts.difficulty;
    const TextKey result = resultLabel(summary.status);
    Item item =
        gameEntry({dateText(game.facts.date),
                   labelOf(difficulty) == "difficulty.custom"_text ? toText(difficulty) : tr(labelOf(difficulty)),
                   game.origin == Origin::Imported ? printable(game.facts.player) : tr(kindOf(game)),
                   game.assisted ? tr("history.assisted"_text, result) : tr(result), tr(secondsText(summary.time)),
                   decimalText(summary.bbbvPerSecond())},
                  summary.status == Status::Won ? Tone::Good : Tone::Plain);
    item.on.choose = [this, id = game.id] {
        const auto stored = store_->read([id](Database& database) { return std::optional(loadGame(database, id)); });
        if (stored) stage().go(DetailsOf{stored->recording(), stored->row.origin});
    };
    return item;
}

void HistoryScreen::load() {
    totals_ = store_->read([this](Database& database) { return totalsOf(database, filter()); });
    pager_.reset(totals_.listed);
    loadPage();
}

void HistoryScreen::loadPage() {
    games_ = store_->read([this](Database& database) {
        return listGames(database, filter(), static_cast<HistoryOrder>(order_), pager_.first(), pager_.size());
    });
}

}  // namespace minesweeper
