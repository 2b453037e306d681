#include "app/history/history_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "app/commands/game_starter.hpp"
#include "app/screen/choices.hpp"
#include "replay/standing.hpp"
#include "replay/statistics.hpp"
#include "store/live_game.hpp"
#include "store/tables/deleting.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {
namespace {

struct GameColumn {
    store::HistoryOrder firstOrder;  ///< The best or the newest first.
    TextKey title;
    int width;  ///< For figures and names.
    bool isNumeric = false;
    TextKey about;
};

using By = store::HistoryOrder::By;

/// `cellsOf` gives its cells in this order.
constexpr std::array<GameColumn, 9> gameColumns{{
    {{By::Date, true}, "history.date"_text, 0},
    {{By::Board, false}, "history.board"_text, 10},
    {{By::Result, true}, "history.result"_text, 0},
    {{By::Time, false}, "figure.time"_text, 8, true, "figure.time.about"_text},
    {{By::Speed, true}, "figure.speed"_text, 7, true, "figure.speed.about"_text},
    {{By::Bbbv, true}, "figure.bbbv"_text, 8, true, "history.bbbv_about"_text},
    {{By::Efficiency, true}, "end.efficiency"_text, 5, true, "figure.ioe.about"_text},
    {{By::Rules, false}, "history.rules"_text, 0},
    {{By::Player, false}, "history.player"_text, 9},
}};

/// Why a game sets no record, where the columns of its result and its player do not say so.
constexpr std::array reasonsInRulesColumn{replay::Standing::OneClick, replay::Standing::ChosenBbbv,
                                          replay::Standing::MarkedUnfair};

Message rulesOrReason(const replay::GameRow& game) {
    const replay::Standing standing = replay::standingOf(game);
    const bool hadHelp = standing == replay::Standing::Assisted || standing == replay::Standing::Aided;
    if (std::ranges::count(reasonsInRulesColumn, standing) > 0 || (hadHelp && !game.hasEnded()))
        return named(replay::standingNames, standing).label;
    return wording::kindOf(game);
}

/// The words that a column can hold. Their widths differ from language to language.
std::vector<Message> samplesOf(By column) {
    std::vector<Message> samples;
    if (column == By::Date) samples = {wording::dateText(std::chrono::sys_days(std::chrono::year(2088) / 8 / 8))};
    if (column == By::Player) samples = {"origin.imported"_text};
    if (column == By::Board) {
        for (const Named<Difficulty>& preset : presets) samples.emplace_back(preset.label);
        samples.push_back(wording::nameOf(classicBeginner));
    }
    if (column == By::Result) {
        samples = {"history.won_flagless"_text, wording::resultLabel(Status::Playing)};
        for (const Status status : {Status::Won, Status::Lost}) {
            samples.push_back(makeMessage("history.assisted"_text, wording::resultLabel(status)));
            samples.push_back(makeMessage("history.assisted_by_aid"_text, wording::resultLabel(status)));
        }
    }
    if (column == By::Rules) {
        samples = {named(replay::originNames, replay::Origin::Known).label,
                   named(replay::originNames, replay::Origin::Daily).label};
        for (const replay::Standing reason : reasonsInRulesColumn)
            samples.emplace_back(named(replay::standingNames, reason).label);
        for (const Named<dealing::Rules>& rules : dealing::rulesNames) samples.emplace_back(rules.label);
    }
    return samples;
}

}  // namespace

HistoryScreen::HistoryScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store)
    : SectionScreen(context, MenuSection::History),
      jobs_(&jobs),
      store_(&store),
      games_(jobs, store),
      sizes_(jobs, store),
      opening_(jobs, store) {
    reload();
    sizes_.load(store::sizesPlayed);
}

view::Page HistoryScreen::content() {
    const bool isAsking = asksToDelete_ && !games_->ids.empty();
    view::Page page{.aside = summary(), .rows = head()};
    page.rows.push_back({isAsking ? view::Item(table()) : view::focusedFirst(table())});
    page.foot = isAsking ? questionOnDeleting() : std::vector<view::Row>{buttons()};
    return page;
}

std::vector<view::Row> HistoryScreen::head() {
    view::Row all = filters();
    if (!translator().isByTouch()) {
        all.insert(all.begin(), progressOrHistory());
        return {all};
    }
    const view::Button toggle{tr("history.filters"_text), [this] { showsFilters_ = !showsFilters_; }};
    std::vector<view::Row> rows{{progressOrHistory(), view::Space{}, view::fitted(toggle)}};
    all.emplace_back(orderChoice());
    if (showsFilters_) rows.push_back(all);
    return rows;
}

view::PickList HistoryScreen::orderChoice() {
    view::PickList list{
        .label = tr("history.sort_by"_text), .onPick = [this](int column) { sortBy(column); }, .hasLabelInside = true};
    for (const GameColumn& column : gameColumns) {
        if (column.firstOrder.by == order_.by) list.chosen = static_cast<int>(list.options.size());
        list.options.push_back(tr(column.title));
    }
    return list;
}

void HistoryScreen::onBack() {
    if (!std::exchange(asksToDelete_, false)) SectionScreen::onBack();
    focus().reset();
}

view::Row HistoryScreen::filters() {
    using Result = store::HistoryFilter::Result;
    using PlayedBy = store::HistoryFilter::PlayedBy;
    const std::vector<Option<Result>> results{{Result::Any, "history.all_results"_text},
                                              {Result::Finished, "history.finished"_text},
                                              {Result::Won, "history.won"_text},
                                              {Result::Lost, "history.lost"_text},
                                              {Result::Abandoned, "history.abandoned"_text}};
    const std::vector<Option<PlayedBy>> owners{{PlayedBy::Anyone, "history.anyone"_text},
                                               {PlayedBy::Own, "history.own"_text},
                                               {PlayedBy::Imported, "origin.imported"_text}};
    const wording::Wording& words = translator().words();
    const view::Callback then = [this] { reload(); };
    const auto search = [this](std::string text) {
        filter_.player = std::move(text);
        reload();
    };
    return {
        pickListFor(words, {}, orAny("history.all_boards"_text, sizeOptions(*sizes_)), filter_.difficulty, then),
        pickListFor(words, {}, orAny("history.all_rules"_text, optionsOf(dealing::rulesNames)), filter_.rules, then),
        pickListFor(words, {}, results, filter_.result, then), pickListFor(words, {}, owners, filter_.playedBy, then),
        view::TextField{.hint = tr("history.search"_text), .text = filter_.player, .onEdit = search}};
}

view::Table HistoryScreen::table() {
    view::Table table{
        .rowCount = static_cast<int>(games_->ids.size()),
        .rowAt =
            [this](int index) {
                const std::optional<replay::GameRow>& game = gameAt(index);
                return game ? cellsOf(*game) : std::vector<view::Text>(gameColumns.size());
            },
        .whenEmpty = tr(games_.placeholder(sizes_->empty() ? "history.none"_text : "history.no_match"_text)),
        .selected = selected_,
        .onSelect = [this](int index) { selected_ = index; },
        .onOpen = withSelected(&HistoryScreen::showDetails),
        .onSort = [this](int column) { sortBy(column); },
        .card = view::RowCard{.title = 2, .value = 3, .details = {1, 0, 8}}};
    for (const GameColumn& column : gameColumns) {
        if (column.firstOrder.by == order_.by)
            table.sorting = {static_cast<int>(table.columns.size()), order_.isDescending};
        table.columns.push_back({tr(column.title), column.width, column.isNumeric, tr(column.about)});
        for (const Message& sample : samplesOf(column.firstOrder.by))
            table.columns.back().samples.push_back(tr(sample));
    }
    return table;
}

view::Row HistoryScreen::buttons() {
    const view::Callback watch = withSelected(&HistoryScreen::watch);
    const view::Callback askToDelete = [this] {
        asksToDelete_ = true;
        focus().reset();
    };
    return {view::fitted(view::Button{tr("button.watch"_text), watch, watch ? view::Tone::Accent : view::Tone::Plain}),
            view::fitted(view::Button{tr("button.review"_text), withSelected(&HistoryScreen::review)}),
            view::fitted(playButton()),
            view::fitted(view::Button{tr("button.details"_text), withSelected(&HistoryScreen::showDetails)}),
            view::fitted(view::Button{tr("button.save_as"_text), withSelected(&HistoryScreen::saveAs)}),
            view::fitted(view::Button{tr("history.delete"_text), watch ? askToDelete : nullptr}),
            view::fitted(view::Button{tr("history.import"_text), goingTo(FilePicker{ImportingAFolder{}})})};
}

view::Button HistoryScreen::playButton() {
    const std::optional<replay::GameRow> game = games_->ids.empty() ? std::nullopt : gameAt(selected_);
    if (game && game->leftAt) return {tr("button.resume"_text), [this, key = game->key] { games().resume(key); }};
    const bool isWin = game && game->summary && game->summary->status == Status::Won;
    return {tr("button.race"_text), isWin ? withSelected(&HistoryScreen::race) : nullptr};
}

std::vector<view::Row> HistoryScreen::questionOnDeleting() {
    const std::vector<replay::GameId>& ids = games_->ids;
    view::Row answers{view::fitted(view::focusedFirst(view::Button{tr("button.cancel"_text), [this] { onBack(); }})),
                      view::fitted(view::Button{tr("history.delete_one"_text),
                                                [this, &ids] { erase({ids[selected_]}); }, view::Tone::Bad})};
    if (ids.size() > 1)
        answers.push_back(view::fitted(
            view::Button{tr("history.delete_all"_text, ids.size()), [this, &ids] { erase(ids); }, view::Tone::Bad}));
    return {{view::Text{tr("history.delete_question"_text), view::Tone::Accent}}, answers};
}

void HistoryScreen::erase(std::vector<replay::GameId> ids) {
    onBack();
    const std::size_t count = ids.size();
    const std::string subject = fmt::format("delete {} from {}", count, static_cast<std::int64_t>(ids.front()));
    store_->write(subject, [ids = std::move(ids)](store::Database& database) { store::deleteGames(database, ids); });
    const auto wait = [store = store_](const std::stop_token&) {
        store->waitForWrites(10min);
        return !store->lastError();
    };
    deleting_ = jobs_->start(wait, [this, count](bool isDone) {
        if (isDone) offerUndo(count);
        reload(selected_);
    });
}

// The notice can outlive this screen.
void HistoryScreen::offerUndo(std::size_t count) const {
    const auto undelete = [store = store_, isStale = isStale_] {
        store->write("undelete", [store](store::Database& database) {
            if (store::undeleteGames(database) == 0) store->addWarning("history.not_undeleted"_text);
        });
        *isStale = true;
    };
    tell({.message = makeMessage("history.deleted"_text, count),
          .tone = view::Tone::Good,
          .lasting = 20s,
          .topic = view::Topic::Deletion,
          .button = view::NoticeButton{"action.undo"_text, undelete}});
}

bool HistoryScreen::onAction(view::Action action) {
    const std::optional<view::NoticeButton> undo =
        action == view::Action::Undo ? notices().takeButton(view::Topic::Deletion) : std::nullopt;
    if (undo) undo->onPress();
    return undo.has_value();
}

void HistoryScreen::advance() {
    if (std::exchange(*isStale_, false)) reload(selected_);
}

std::string HistoryScreen::summary() const {
    const Message count = makeMessage("history.count"_text, games_->ids.size());
    const std::optional<store::MeanWin> mean = games_->mean;
    if (!mean) return tr(count);
    return tr("history.mean"_text, count, wording::secondsFigure(mean->seconds),
              wording::decimalText(mean->bbbvPerSecond));
}

std::vector<view::Text> HistoryScreen::cellsOf(const replay::GameRow& game) const {
    const replay::Summary summary = game.summary.value_or(replay::Summary{});
    const Difficulty difficulty = game.facts.difficulty;
    const bool isWon = summary.status == Status::Won;
    const bool isPreset = labelOf(difficulty) != "difficulty.custom"_text;
    Message result = wording::resultLabel(summary.status);
    const replay::Standing standing = replay::standingOf(game);
    if (game.hasEnded() && standing == replay::Standing::Assisted) {
        result = makeMessage("history.assisted"_text, result);
    } else if (game.hasEnded() && standing == replay::Standing::Aided) {
        result = makeMessage("history.assisted_by_aid"_text, result);
    } else if (summary.isTimedWin() && summary.isFlagless()) {
        result = "history.won_flagless"_text;
    }
    // The 3BV would tell something of a board that can still be played for a record.
    const std::string bbbv = game.leftAt && !game.hasEnded() ? "?" : std::to_string(summary.metrics.bbbv);
    const TextKey unnamed = replay::isChallenge(game.facts) ? "race.friend"_text : "origin.imported"_text;
    const bool isUnnamedImport = game.origin == replay::Origin::Imported && game.facts.player.empty();
    return {{tr(wording::dateText(game.facts)), view::Tone::Quiet},
            {difficulty == classicBeginner ? tr(wording::nameOf(difficulty))
             : isPreset                    ? tr(labelOf(difficulty))
                                           : toText(difficulty)},
            {tr(result), isWon ? view::Tone::Good : view::Tone::Quiet},
            {tr(wording::secondsText(summary.time))},
            {summary.time > 0ms ? tr(wording::decimalText(summary.bbbvPerSecond())) : "-"},
            {isWon ? bbbv : std::to_string(summary.solvedBbbv) + "/" + bbbv},
            {tr("unit.percent"_text, wording::decimalText(100 * replay::statisticsOf(summary, difficulty).ioe, 0))},
            {tr(rulesOrReason(game)), view::Tone::Quiet},
            {isUnnamedImport ? tr(unnamed) : printable(game.facts.player), view::Tone::Quiet}};
}

const std::optional<replay::GameRow>& HistoryScreen::gameAt(int index) {
    if (index < firstRead_ || index >= firstRead_ + std::ssize(read_)) {
        constexpr int reach = 100;
        firstRead_ = std::max(0, index - reach);
        const std::span<const replay::GameId> rest = std::span(games_->ids).subspan(firstRead_);
        const std::span<const replay::GameId> ids = rest.first(std::min<std::size_t>(rest.size(), 2 * reach));
        read_ = store_->read([ids](store::Database& database) { return store::gameRows(database, ids); });
        read_.resize(ids.size());
    }
    return read_[index - firstRead_];
}

replay::Recording HistoryScreen::revealMines(const store::StoredGame& game) const {
    if (!game.row.hasEnded()) store::noteMinesSeen(*store_, game.row.key);
    return game.recording();
}

void HistoryScreen::showDetails(const store::StoredGame& game) const {
    go(DetailsOf{game.recording(), game.row.origin, game.row.key});
}
void HistoryScreen::watch(const store::StoredGame& game) const { go(ReplayOf{revealMines(game), game.row.origin}); }
void HistoryScreen::review(const store::StoredGame& game) const { go(ReviewOf{revealMines(game)}); }
void HistoryScreen::race(const store::StoredGame& game) const { games().race(game.recording()); }
void HistoryScreen::saveAs(const store::StoredGame& game) const { go(SaveFormatOf{revealMines(game)}); }

view::Callback HistoryScreen::withSelected(GameAction action) {
    if (games_->ids.empty()) return nullptr;
    return [this, action, id = games_->ids[selected_]] {
        const auto open = [this, action] {
            if (const std::optional<store::StoredGame>& game = *opening_) (this->*action)(*game);
        };
        opening_.load([id](store::Database& database) { return std::optional(store::loadGame(database, id)); }, open);
    };
}

void HistoryScreen::sortBy(int column) {
    const store::HistoryOrder first = gameColumns[column].firstOrder;
    order_ = first.by == order_.by ? store::HistoryOrder{first.by, !order_.isDescending} : first;
    reload();
}

void HistoryScreen::reload(int selected) {
    const auto list = [filter = filter_, order = order_](store::Database& database) {
        return store::listGames(database, filter, order);
    };
    games_.load(list, [this, selected] {
        selected_ = std::max(0, std::min(selected, static_cast<int>(games_->ids.size()) - 1));
        read_.clear();
    });
}

}  // namespace minesweeper::app
