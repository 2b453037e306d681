#include "wording/figures.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "engine/text.hpp"
#include "replay/statistics.hpp"
#include "wording/numbers.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::wording {
namespace {

/// All that a figure may be worked out from.
struct FigureSource {
    Difficulty difficulty;
    replay::Summary summary;
    int zini = 0;
    std::string_view player;
    replay::Statistics derived = replay::statisticsOf(summary, difficulty);
};
using FigureInput = const FigureSource&;

/// The lists that a figure can be in, as bits.
enum FigureList : unsigned { InBoard = 1, InGame = 2, InResult = 4, InViewer = 8 };

/// A row of the table of figures.
struct FigureRow {
    struct Field {
        std::string_view key;
        int column = 0;  ///< Scripts rely on the order, so a new field takes the next free number.
    };

    TextKey label;  ///< Without one, the figure is only a field.
    TextKey about;
    unsigned lists = 0;
    Field field;  ///< Without one, the figure is only shown.
    FigureField::Value (*value)(FigureInput) = nullptr;
    int decimals = 2;                          ///< Shown of a `double`.
    bool (*isDefined)(FigureInput) = nullptr;  ///< A dash is shown where this is false.
    /// Is shown in place of `value`. If it returns nothing, the figure is left out.
    std::optional<Message> (*text)(FigureInput) = nullptr;
};

bool tookTime(FigureInput game) { return game.summary.time.count() > 0; }
bool hasClicks(FigureInput game) { return game.summary.clicks.total() > 0; }
bool solvedAny(FigureInput game) { return game.summary.solvedBbbv > 0; }

std::optional<Message> estimateAfterLoss(FigureInput game) {
    if (game.summary.status != Status::Lost || game.derived.estimatedSeconds <= 0) return std::nullopt;
    return makeMessage("unit.seconds"_text, decimalText(game.derived.estimatedSeconds, 1));
}

std::optional<Message> solvedPartOfBbbv(FigureInput game) {
    const int bbbv = game.summary.metrics.bbbv;
    return game.summary.status == Status::Won ? Message(bbbv)
                                              : makeMessage("end.part_of"_text, game.summary.solvedBbbv, bbbv);
}

std::optional<Message> efficiencyInPercent(FigureInput game) {
    return makeMessage("unit.percent"_text, decimalText(100 * game.derived.ioe, 0));
}

/// Every figure, in the order in which they are shown.
constexpr auto figureRows = std::to_array<FigureRow>({
    {.label = "figure.time"_text,
     .about = "figure.time.about"_text,
     .lists = InGame,
     .field = {"time_ms", 6},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.time.count(); },
     .text = [](FigureInput game) -> std::optional<Message> { return decimalText(game.summary.seconds(), 3); }},
    {.label = "figure.time"_text,
     .about = "figure.time.about"_text,
     .lists = InResult,
     .text = [](FigureInput game) -> std::optional<Message> { return secondsText(game.summary.time); }},
    {.label = "figure.estimate"_text,
     .about = "figure.estimate.about"_text,
     .lists = InResult,
     .text = estimateAfterLoss},
    {.label = "figure.bbbv"_text,
     .about = "figure.bbbv.about"_text,
     .lists = InBoard | InGame,
     .field = {"bbbv", 1},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.metrics.bbbv; }},
    {.label = "figure.bbbv"_text,
     .about = "figure.bbbv.about"_text,
     .lists = InResult | InViewer,
     .text = solvedPartOfBbbv},
    {.label = "figure.speed"_text,
     .about = "figure.speed.about"_text,
     .lists = InGame | InResult | InViewer,
     .field = {"bbbv_per_second", 12},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.bbbvPerSecond(); },
     .isDefined = tookTime},
    {.label = "end.clicks"_text,
     .lists = InResult | InViewer,
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.clicks.total(); }},
    {.label = "end.efficiency"_text, .about = "figure.ioe.about"_text, .lists = InResult, .text = efficiencyInPercent},
    {.label = "figure.ioe"_text,
     .about = "figure.ioe.about"_text,
     .lists = InGame,
     .field = {"ioe", 13},
     .value = [](FigureInput game) -> FigureField::Value { return game.derived.ioe; },
     .isDefined = hasClicks},
    {.label = "figure.solved"_text,
     .about = "figure.solved.about"_text,
     .lists = InGame,
     .field = {"bbbv_solved", 7},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.solvedBbbv; }},
    {.label = "figure.left"_text,
     .about = "figure.left.about"_text,
     .lists = InGame | InViewer,
     .field = {"left", 8},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.clicks.left; }},
    {.label = "figure.right"_text,
     .about = "figure.right.about"_text,
     .lists = InGame | InViewer,
     .field = {"right", 9},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.clicks.right; }},
    {.label = "figure.double"_text,
     .about = "figure.double.about"_text,
     .lists = InGame | InViewer,
     .field = {"double", 10},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.clicks.chords; }},
    {.label = "figure.correctness"_text,
     .about = "figure.correctness.about"_text,
     .lists = InGame,
     .field = {"correctness", 14},
     .value = [](FigureInput game) -> FigureField::Value { return game.derived.correctness; },
     .isDefined = hasClicks},
    {.label = "figure.throughput"_text,
     .about = "figure.throughput.about"_text,
     .lists = InGame,
     .field = {"throughput", 15},
     .value = [](FigureInput game) -> FigureField::Value { return game.derived.throughput; },
     .isDefined = [](FigureInput game) { return game.summary.clicks.effective > 0; }},
    {.label = "figure.stnb"_text,
     .about = "figure.stnb.about"_text,
     .lists = InGame,
     .field = {"stnb", 16},
     .value = [](FigureInput game) -> FigureField::Value { return game.derived.stnb; },
     .decimals = 1,
     .isDefined = [](FigureInput game) { return tookTime(game) && replay::hasStnb(game.difficulty); }},
    {.label = "figure.rqp"_text,
     .about = "figure.rqp.about"_text,
     .lists = InGame,
     .field = {"rqp", 17},
     .value = [](FigureInput game) -> FigureField::Value { return game.derived.rqp; },
     .isDefined = solvedAny},
    {.label = "figure.qg"_text,
     .about = "figure.qg.about"_text,
     .lists = InGame,
     .field = {"qg", 20},
     .value = [](FigureInput game) -> FigureField::Value { return game.derived.qg; },
     .isDefined = solvedAny},
    {.label = "figure.estimate"_text,
     .about = "figure.estimate.about"_text,
     .lists = InGame,
     .field = {"estimated_seconds", 19},
     .value = [](FigureInput game) -> FigureField::Value { return game.derived.estimatedSeconds; },
     .isDefined = [](FigureInput game) { return tookTime(game) && solvedAny(game); }},
    {.label = "figure.click_rate"_text,
     .about = "figure.click_rate.about"_text,
     .lists = InGame,
     .field = {"clicks_per_second", 21},
     .value = [](FigureInput game) -> FigureField::Value { return game.derived.clicksPerSecond; },
     .isDefined = tookTime},
    {.label = "figure.effective_rate"_text,
     .about = "figure.effective_rate.about"_text,
     .lists = InGame,
     .field = {"effective_per_second", 22},
     .value = [](FigureInput game) -> FigureField::Value { return game.derived.effectivePerSecond; },
     .isDefined = tookTime},
    {.label = "figure.path"_text,
     .about = "figure.path.about"_text,
     .lists = InGame,
     .field = {"path", 18},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.path; },
     .decimals = 0},
    {.label = "figure.zini"_text,
     .about = "figure.zini.about"_text,
     .lists = InBoard | InGame,
     .field = {"zini", 4},
     .value = [](FigureInput game) -> FigureField::Value { return game.zini; }},
    {.label = "figure.openings"_text,
     .about = "figure.openings.about"_text,
     .lists = InBoard | InGame,
     .field = {"openings", 2},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.metrics.openings; }},
    {.label = "figure.islands"_text,
     .about = "figure.islands.about"_text,
     .lists = InBoard | InGame,
     .field = {"islands", 3},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.metrics.islands; }},
    {.lists = InGame,
     .field = {"won", 5},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.status == Status::Won; }},
    {.lists = InGame,
     .field = {"player", 11},
     .value = [](FigureInput game) -> FigureField::Value { return printable(game.player); }},
    {.lists = InGame,
     .field = {"no_flags", 23},
     .value = [](FigureInput game) -> FigureField::Value { return game.summary.isFlagless(); }},
});

std::optional<Message> shownValue(const FigureRow& row, FigureInput game) {
    if (row.isDefined != nullptr && !row.isDefined(game)) return Message(std::string("-"));
    if (row.text != nullptr) return row.text(game);
    const FigureField::Value value = row.value(game);
    if (const double* const number = std::get_if<double>(&value)) return decimalText(*number, row.decimals);
    return Message(std::get<std::int64_t>(value));
}

std::vector<Figure> figuresIn(FigureList list, FigureInput game) {
    std::vector<Figure> figures;
    for (const FigureRow& row : figureRows) {
        if ((row.lists & list) == 0 || row.label.name.empty()) continue;
        if (std::optional<Message> value = shownValue(row, game))
            figures.push_back({row.label, row.about, std::move(*value)});
    }
    return figures;
}

std::vector<FigureField> fieldsIn(FigureList list, FigureInput game) {
    std::vector<const FigureRow*> rows;
    for (const FigureRow& row : figureRows) {
        if ((row.lists & list) != 0 && !row.field.key.empty()) rows.push_back(&row);
    }
    std::ranges::sort(rows, {}, [](const FigureRow* row) { return row->field.column; });
    std::vector<FigureField> fields;
    fields.reserve(rows.size());
    for (const FigureRow* const row : rows) fields.push_back({row->field.key, row->value(game)});
    return fields;
}

}  // namespace

std::vector<Figure> figuresOfBoard(BoardMetrics metrics, int zini) {
    return figuresIn(InBoard, {.summary = {.metrics = metrics}, .zini = zini});
}

std::vector<Figure> figuresOfGame(Difficulty difficulty, const replay::Summary& summary, int zini) {
    return figuresIn(InGame, {difficulty, summary, zini});
}

std::vector<Figure> figuresOfResult(Difficulty difficulty, const replay::Summary& summary) {
    return figuresIn(InResult, {difficulty, summary});
}

std::vector<Figure> figuresOfViewer(const replay::Summary& summary) {
    return figuresIn(InViewer, {.summary = summary});
}

std::vector<FigureField> fieldsOfBoard(BoardMetrics metrics, int zini) {
    return fieldsIn(InBoard, {.summary = {.metrics = metrics}, .zini = zini});
}

std::vector<FigureField> fieldsOfGame(Difficulty difficulty, const replay::Summary& summary, int zini,
                                      std::string_view player) {
    return fieldsIn(InGame, {difficulty, summary, zini, player});
}

}  // namespace minesweeper::wording
