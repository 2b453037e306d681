#include "store/repair/found_rows.hpp"

#include <algorithm>

#include "store/tables/checksums.hpp"
#include "store/tables/schema.hpp"

namespace minesweeper::store {
namespace {

/// Ids and counts beyond these come from corrupt bytes.
constexpr std::int64_t largestPlausibleId = 1'000'000'000;
constexpr std::int64_t mostPlausibleLosses = 1'000'000;

bool isPlausibleId(std::int64_t id) { return id >= 1 && id <= largestPlausibleId; }

// The schema may be corrupt, so a row is known by its shape: a letter for the type of each column.
// i integer, t text, b blob, - null, ? anything. Where a later version added columns, these are the first ones.
constexpr std::string_view gameShape = "-i?iiitti????????????it??";
constexpr std::size_t mostLaterColumns = 100;
constexpr std::string_view logShape = "iib";
constexpr std::string_view drillShape = "-tiiiit";
constexpr std::string_view rivalShape = "-itbt";
constexpr std::string_view deletedGameShape = "-i";
constexpr std::string_view sequenceShape = "ti";
constexpr std::string_view settingShape = "tt";
constexpr std::string_view keyIndexShape = "ii";
constexpr std::string_view deletedKeyIndexShape = "i?i";

bool isOfType(const Value& value, char letter) {
    switch (letter) {
        case 'i': return std::holds_alternative<std::int64_t>(value);
        case 't': return std::holds_alternative<std::string>(value);
        case 'b': return std::holds_alternative<BlobValue>(value);
        case '-': return std::holds_alternative<std::monostate>(value);
        default: return true;
    }
}

/// Whether the row starts with that shape, and has at most `more` values after it.
bool hasShape(const RawRow& row, std::string_view shape, std::size_t more = 0) {
    return row.values.size() >= shape.size() && row.values.size() <= shape.size() + more &&
           std::ranges::equal(std::span(row.values).first(shape.size()), shape, isOfType);
}

std::int64_t integerIn(const RawRow& row, std::size_t column) { return std::get<std::int64_t>(row.values.at(column)); }

std::optional<std::int64_t> optionalIntegerIn(const RawRow& row, std::size_t column) {
    if (column >= row.values.size() || !isOfType(row.values[column], 'i')) return std::nullopt;
    return integerIn(row, column);
}

}  // namespace

FoundRows::FoundRows(const std::filesystem::path& file) : pages_(file) {
    checkIsNotNewer(file, pages_.userVersion().value_or(0));
    for (PageNumber page = 1; page <= pages_.pageCount(); ++page) {
        for (const RowLocation place : pages_.locateRowsOn(page)) {
            if (const std::optional<RawRow> row = pages_.rowAt(place)) sortRow(*row, place);
        }
    }
    reconcileWithCounter();
    for (auto& [id, game] : games_) game.id = id;
}

void FoundRows::sortRow(const RawRow& row, RowLocation place) {
    if (!row.rowid) {
        sortIndexEntry(row);
        return;
    }
    const replay::GameId id{*row.rowid};
    if (hasShape(row, gameShape, mostLaterColumns) && isPlausibleId(*row.rowid)) {
        if (isSoundGame(id, row.values)) {
            games_[id].row = place;
            games_[id].key = replay::GameKey{integerIn(row, 1)};
        } else {
            games_[id].failedRow = place;
        }
    } else if (hasShape(row, logShape, 1) && isPlausibleId(integerIn(row, 0))) {
        if (isSoundLogPiece(row.values))
            games_[replay::GameId{integerIn(row, 0)}].pieces.emplace(integerIn(row, 1), place);
    } else if (hasShape(row, drillShape)) {
        drills_.push_back(place);
    } else if (hasShape(row, rivalShape) && isPlausibleId(*row.rowid)) {
        games_[id].rival = place;
    } else if (hasShape(row, deletedGameShape, 1) && isPlausibleId(*row.rowid)) {
        deletions_[replay::GameKey{integerIn(row, 1)}] = {id, optionalIntegerIn(row, 2)};
    } else if (hasShape(row, sequenceShape) && std::get<std::string>(row.values[0]) == "games") {
        lastIdGiven_ = integerIn(row, 1);
    }
}

void FoundRows::sortIndexEntry(const RawRow& entry) {
    if (std::optional<coach::PuzzleBook::value_type> puzzle = puzzleInRow(entry.values))
        puzzles_.push_back(std::move(*puzzle));
    if (hasShape(entry, settingShape))
        settings_.emplace(std::get<std::string>(entry.values[0]), std::get<std::string>(entry.values[1]));
    const bool isOfDeletion = hasShape(entry, deletedKeyIndexShape);
    if (!isOfDeletion && !hasShape(entry, keyIndexShape)) return;
    // Other indexes of these shapes start with dates or ids, which are far smaller than nearly every key.
    constexpr std::int64_t beyondDates = std::int64_t{1} << 48;
    const std::int64_t id = integerIn(entry, entry.values.size() - 1);
    if (integerIn(entry, 0) < beyondDates || !isPlausibleId(id)) return;

    const replay::GameKey key{integerIn(entry, 0)};
    if (isOfDeletion) {
        deletions_.try_emplace(key, Deletion{replay::GameId{id}, optionalIntegerIn(entry, 1)});
    } else if (GameFragments& game = games_[replay::GameId{id}]; !game.key) {
        game.key = key;
    }
}

void FoundRows::reconcileWithCounter() {
    if (!lastIdGiven_) return;
    // An id beyond the counter, with no sound row or log, is itself corrupt.
    std::erase_if(games_, [&](const auto& each) {
        return static_cast<std::int64_t>(each.first) > *lastIdGiven_ && !each.second.row && each.second.pieces.empty();
    });
    // The newest games may have left nothing but the counter.
    std::int64_t newest = newestId();
    if (*lastIdGiven_ > newest + mostPlausibleLosses) return;
    while (newest < *lastIdGiven_) games_.try_emplace(replay::GameId{++newest});
}

std::int64_t FoundRows::newestId() const {
    replay::GameId newest = games_.empty() ? replay::GameId{} : games_.rbegin()->first;
    for (const auto& [key, deletion] : deletions_) newest = std::max(newest, deletion.id);
    return static_cast<std::int64_t>(newest);
}

std::optional<RawRow> FoundRows::rowAt(std::optional<RowLocation> place) {
    return place ? pages_.rowAt(*place) : std::nullopt;
}

std::optional<RawRow> FoundRows::soundRowOf(replay::GameId id) {
    const std::optional<RawRow> row = rowAt(games_.at(id).row);
    return row && hasShape(*row, gameShape, mostLaterColumns) && isSoundGame(id, row->values) ? row : std::nullopt;
}

std::optional<RawRow> FoundRows::failedRowOf(replay::GameId id) {
    const std::optional<RawRow> row = rowAt(games_.at(id).failedRow);
    return row && hasShape(*row, gameShape, mostLaterColumns) ? row : std::nullopt;
}

std::vector<LogPiece> FoundRows::piecesOf(const GameFragments& game) {
    std::vector<LogPiece> pieces;
    for (const auto& [position, place] : game.pieces) {
        std::optional<RawRow> row = pages_.rowAt(place);
        if (row && hasShape(*row, logShape, 1) && integerIn(*row, 0) == static_cast<std::int64_t>(game.id) &&
            integerIn(*row, 1) == position && isSoundLogPiece(row->values))
            pieces.push_back({position, std::move(std::get<BlobValue>(row->values[2]).bytes)});
    }
    return pieces;
}

}  // namespace minesweeper::store
