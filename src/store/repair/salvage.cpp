#include "store/repair/salvage.hpp"

#include <algorithm>
#include <map>

#include "store/repair/page_reader.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/log_codec.hpp"
#include "store/tables/old_versions.hpp"
#include "store/tables/schema.hpp"

namespace minesweeper::store {
namespace {

/// Ids and counts beyond these come from corrupt bytes.
constexpr std::int64_t largestPlausibleId = 1'000'000'000;
constexpr std::int64_t mostPlausibleLosses = 1'000'000;

bool isPlausibleId(std::int64_t id) { return id >= 1 && id <= largestPlausibleId; }

// The schema may be corrupt, so a row is known by its shape: a letter for the type of each column.
// i integer, t text, b blob, - null, ? anything.
constexpr std::string_view gameShape = "-i?iiitti????????????it??";  // Version 1. Later columns follow these.
constexpr std::string_view logShape = "iib";
constexpr std::string_view drillShape = "-tiiiit";
constexpr std::string_view rivalShape = "-itb";
constexpr std::string_view deletedGameShape = "-i";  // Version 2. A later one has a column more.
constexpr std::string_view sequenceShape = "ti";
constexpr std::string_view settingShape = "tt";
constexpr std::string_view keyIndexShape = "ii";

bool isOfType(const RawValue& value, char letter) {
    switch (letter) {
        case 'i': return std::holds_alternative<std::int64_t>(value);
        case 't': return std::holds_alternative<std::string>(value);
        case 'b': return std::holds_alternative<RawBlob>(value);
        case '-': return std::holds_alternative<std::monostate>(value);
        default: return true;
    }
}

bool startsWithShape(const RawRow& row, std::string_view shape) {
    return row.values.size() >= shape.size() &&
           std::ranges::equal(std::span(row.values).first(shape.size()), shape, isOfType);
}

bool hasShape(const RawRow& row, std::string_view shape) {
    return row.values.size() == shape.size() && startsWithShape(row, shape);
}

std::int64_t integerIn(const RawRow& row, std::size_t column) { return std::get<std::int64_t>(row.values.at(column)); }

void bindRaw(Statement& statement, const RawValue& value) {
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        statement.bind(*integer);
    } else if (const auto* const real = std::get_if<double>(&value)) {
        statement.bind(*real);
    } else if (const auto* const text = std::get_if<std::string>(&value)) {
        statement.bind(*text);
    } else if (const auto* const blob = std::get_if<RawBlob>(&value)) {
        statement.bind(Blob{blob->bytes});
    } else {
        statement.bindNull();
    }
}

/// One of our tables, to put raw rows into.
class RawTable {
public:
    RawTable(Database& database, std::string_view name) : database_(&database), name_(name) {
        Statement columns = database.query("SELECT name FROM pragma_table_info(?) ORDER BY cid", name);
        while (columns.next()) columns_.emplace_back(columns.bytes());
    }

    [[nodiscard]] std::size_t column(std::string_view name) const {
        return static_cast<std::size_t>(std::ranges::find(columns_, name) - columns_.begin());
    }

    /// Does nothing if the row breaks a constraint. Columns that an older version lacks get their defaults.
    void insert(const RawRow& row) {
        const std::size_t count = std::min(row.values.size(), columns_.size());
        std::string names;
        std::string blanks;
        for (const std::string& name : std::span(columns_).first(count)) {
            names += (names.empty() ? "" : ", ") + name;
            blanks += blanks.empty() ? "?" : ", ?";
        }
        Statement insertion =
            database_->query("INSERT OR IGNORE INTO " + name_ + " (" + names + ") VALUES (" + blanks + ")");
        for (const RawValue& value : std::span(row.values).first(count)) bindRaw(insertion, value);
        insertion.next();
    }

private:
    Database* database_;
    std::string name_;
    std::vector<std::string> columns_;
};

/// All that a file holds of one game. Rows are read again when needed, as a file may not fit in memory.
struct GameFragments {
    std::optional<replay::GameKey> key;
    std::optional<RowLocation> row;
    std::map<std::int64_t, RowLocation> pieces;  ///< By position.
    std::optional<RowLocation> rival;
    std::optional<RowLocation> deletion;
};

std::int64_t lengthOf(std::span<const LogPiece> pieces) {
    return pieces.empty() ? 0 : pieces.back().position + std::ssize(pieces.back().bytes);
}

/// Copies the rows of one damaged file: it first sorts them by game, and then restores each game.
class Salvager {
public:
    Salvager(Database& database, const std::filesystem::path& file)
        : database_(database),
          pages_(file),
          games_(database, "games"),
          rivals_(database, "rivals"),
          deletedGames_(database, "deleted_games"),
          drills_(database, "drills"),
          settings_(database, "settings") {
        checkSchemaVersion(std::max(0, pages_.userVersion().value_or(0)));
    }

    SalvageCounts run() {
        for (PageNumber page = 1; page <= pages_.pageCount(); ++page) {
            for (const RowLocation place : pages_.locateRowsOn(page)) {
                if (const std::optional<RawRow> row = pages_.rowAt(place)) classifyRow(*row, place);
            }
        }
        reserveNewestIds();
        for (const auto& [id, fragments] : fragments_) restore(id, fragments);
        upgradeOldRows(database_);
        return std::move(salvaged_);
    }

private:
    void classifyRow(const RawRow& row, RowLocation place) {
        salvaged_.hasAnyRow = true;
        if (!row.rowid) {
            classifyIndexEntry(row);
        } else if (startsWithShape(row, gameShape) && isPlausibleId(*row.rowid)) {
            fragments_[*row.rowid].row = place;
            fragments_[*row.rowid].key = replay::GameKey{integerIn(row, games_.column("key"))};
        } else if (hasShape(row, logShape) && isPlausibleId(integerIn(row, 0))) {
            fragments_[integerIn(row, 0)].pieces.emplace(integerIn(row, 1), place);
        } else if (startsWithShape(row, drillShape) && row.values.size() < gameShape.size()) {
            drills_.insert(row);
        } else if (hasShape(row, rivalShape) && isPlausibleId(*row.rowid)) {
            fragments_[*row.rowid].rival = place;
        } else if (startsWithShape(row, deletedGameShape) && row.values.size() <= 3 && isPlausibleId(*row.rowid)) {
            fragments_[*row.rowid].deletion = place;
            fragments_[*row.rowid].key = replay::GameKey{integerIn(row, 1)};
        } else if (hasShape(row, sequenceShape) && std::get<std::string>(row.values[0]) == "games") {
            lastIdGiven_ = integerIn(row, 1);
        }
    }

    void classifyIndexEntry(const RawRow& entry) {
        if (hasShape(entry, settingShape)) settings_.insert(entry);
        // Other indexes of this shape hold dates, which are far smaller than nearly every key.
        constexpr std::int64_t beyondDates = std::int64_t{1} << 48;
        if (!hasShape(entry, keyIndexShape) || integerIn(entry, 0) < beyondDates) return;
        if (!isPlausibleId(integerIn(entry, 1))) return;
        GameFragments& fragments = fragments_[integerIn(entry, 1)];
        if (!fragments.key) fragments.key = replay::GameKey{integerIn(entry, 0)};
    }

    /// The newest games may have left nothing but the counter of ids. No id of the file is given out again.
    void reserveNewestIds() {
        std::int64_t newest = fragments_.empty() ? 0 : fragments_.rbegin()->first;
        if (lastIdGiven_ <= newest + mostPlausibleLosses) {
            while (newest < lastIdGiven_) fragments_.try_emplace(++newest);
        }
        database_.run("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'games'", newest);
    }

    void restore(std::int64_t id, const GameFragments& fragments) {
        if (fragments.key && wasDeleted(database_, *fragments.key)) return;
        const std::optional<replay::GameId> present = fragments.key ? idOf(database_, *fragments.key) : std::nullopt;
        if (fragments.deletion) {
            if (!present) copyRow(*fragments.deletion, deletedGames_, id);
            return;
        }
        const std::optional<RawRow> row = fragments.row ? pages_.rowAt(*fragments.row) : std::nullopt;
        if (present && row && restoreLog(*present, *row, fragments)) {
            ++salvaged_.logsRestored;
        } else if (present) {
            ++salvaged_.alreadyThere;
        } else if (row && addGame(id, *row, fragments)) {
            ++salvaged_.added;
        } else {
            salvaged_.lost.insert(replay::GameId{id});
        }
    }

    /// Copies a row whose first column is the id of its game.
    void copyRow(RowLocation place, RawTable& table, std::int64_t id) {
        std::optional<RawRow> row = pages_.rowAt(place);
        if (!row) return;
        row->values.front() = id;
        table.insert(*row);
    }

    bool isIdTaken(std::int64_t id) {
        return database_
            .integer("SELECT 1 FROM games WHERE id = ?1 UNION ALL SELECT 1 FROM deleted_games WHERE id = ?1", id)
            .has_value();
    }

    /// Inserts a game, and returns whether it did. One with a result is worth its figures even without a log.
    bool addGame(std::int64_t id, RawRow row, const GameFragments& fragments) {
        const std::optional<Difficulty> difficulty = readDifficulty(row);
        if (!difficulty) return false;
        const std::vector<LogPiece> pieces = validPiecesOf(piecesIn(fragments), *difficulty);
        if (pieces.empty() && isNull(row, "result")) return false;

        if (!isIdTaken(id)) row.values[games_.column("id")] = id;
        games_.insert(row);
        const std::optional<replay::GameId> added =
            idOf(database_, replay::GameKey{integerIn(row, games_.column("key"))});
        if (!added) return false;
        insertPieces(*added, pieces);
        if (fragments.rival) copyRow(*fragments.rival, rivals_, static_cast<std::int64_t>(*added));
        return true;
    }

    /// Takes the file's log if more of it can be read, unless it is from before or after the game's end.
    bool restoreLog(replay::GameId id, const RawRow& row, const GameFragments& fragments) {
        const auto number = static_cast<std::int64_t>(id);
        const std::vector<LogPiece> ours = logPiecesOf(database_, id);
        const std::vector<LogPiece> theirs = piecesIn(fragments);
        const std::optional<Difficulty> difficulty = readDifficulty(row);
        if (theirs == ours || !difficulty) return false;
        const bool isFinished = !database_.integer("SELECT moved_at FROM games WHERE id = ?", number);
        if (isFinished != isNull(row, "moved_at")) return false;
        // A game that lay left then may have gone on since, and its time tells.
        const auto* const time = std::get_if<std::int64_t>(&row.values.at(games_.column("time_ms")));
        if (time != nullptr && *time != database_.integer("SELECT time_ms FROM games WHERE id = ?", number))
            return false;

        const std::vector<LogPiece> good = validPiecesOf(theirs, *difficulty);
        if (lengthOf(good) <= lengthOf(validPiecesOf(ours, *difficulty))) return false;
        database_.run("DELETE FROM logs WHERE game = ?", number);
        insertPieces(id, good);
        return true;
    }

    void insertPieces(replay::GameId id, const std::vector<LogPiece>& pieces) {
        for (const LogPiece& piece : pieces) {
            database_.run("INSERT INTO logs VALUES (?, ?, ?)", static_cast<std::int64_t>(id), piece.position,
                          Blob{piece.bytes});
        }
    }

    std::vector<LogPiece> piecesIn(const GameFragments& fragments) {
        std::vector<LogPiece> pieces;
        for (const auto& [position, place] : fragments.pieces) {
            std::optional<RawRow> row = pages_.rowAt(place);
            if (row && hasShape(*row, logShape))
                pieces.push_back({position, std::move(std::get<RawBlob>(row->values.back()).bytes)});
        }
        return pieces;
    }

    static std::vector<LogPiece> validPiecesOf(std::vector<LogPiece> pieces, Difficulty difficulty) {
        pieces.resize(decodeValidPieces(pieces, difficulty).count);
        return pieces;
    }

    [[nodiscard]] bool isNull(const RawRow& game, std::string_view column) const {
        return isOfType(game.values.at(games_.column(column)), '-');
    }

    [[nodiscard]] std::optional<Difficulty> readDifficulty(const RawRow& game) const {
        const auto number = [&](std::string_view name) {
            return static_cast<int>(integerIn(game, games_.column(name)));
        };
        try {
            return checkedDifficulty(number("width"), number("height"), number("mines"));
        } catch (const UserError&) {
            return std::nullopt;
        }
    }

    Database& database_;
    PageReader pages_;
    RawTable games_;
    RawTable rivals_;
    RawTable deletedGames_;
    RawTable drills_;
    RawTable settings_;
    std::map<std::int64_t, GameFragments> fragments_;  ///< By the game's id.
    std::int64_t lastIdGiven_ = 0;
    SalvageCounts salvaged_;
};

}  // namespace

SalvageCounts salvageInto(Database& database, const std::filesystem::path& file) {
    if (isMissingTable(database)) throw StoreError(StoreError::Kind::Transient, "store.lacks_table"_text);
    return Salvager(database, file).run();
}

}  // namespace minesweeper::store
