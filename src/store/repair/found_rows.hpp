#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "replay/game_row.hpp"
#include "store/repair/page_reader.hpp"
#include "store/tables/log_codec.hpp"
#include "store/tables/puzzles.hpp"
#include "store/tables/settings.hpp"

namespace minesweeper::store {

/// Where a file holds the parts of one game. They are read again when needed, as a file may not fit in memory.
struct GameFragments {
    replay::GameId id{};
    std::optional<replay::GameKey> key;
    std::optional<RowLocation> row;
    std::optional<RowLocation> failedRow;        ///< One that fails its checksum.
    std::map<std::int64_t, RowLocation> pieces;  ///< Of its log, by position. They pass their checksums.
    std::optional<RowLocation> rival;

    /// Whether more is left than an entry in an index.
    [[nodiscard]] bool hasRemains() const { return row || failedRow || !pieces.empty(); }
};

/// The note that a game was deleted.
struct Deletion {
    replay::GameId id{};
    std::optional<std::int64_t> daily;
};

/// All rows that can be read from a database in any state, of this version or an earlier one, sorted by their tables.
class FoundRows {
public:
    /// Reads the whole file. Throws StoreError if it cannot be opened, or is from a newer version.
    explicit FoundRows(const std::filesystem::path& file);

    /// Whether no row looks like one of ours.
    [[nodiscard]] bool isEmpty() const {
        return games_.empty() && settings_.empty() && drills_.empty() && puzzles_.empty() && !lastIdGiven_;
    }
    /// Has an entry for each game that left a trace, be it only in the counter of ids.
    [[nodiscard]] const std::map<replay::GameId, GameFragments>& games() const { return games_; }
    [[nodiscard]] const std::map<replay::GameKey, Deletion>& deletions() const { return deletions_; }
    [[nodiscard]] const SettingTexts& settings() const { return settings_; }
    [[nodiscard]] const std::vector<RowLocation>& drills() const { return drills_; }
    [[nodiscard]] const std::vector<coach::PuzzleBook::value_type>& puzzles() const { return puzzles_; }
    /// The highest id that the file has given to a game.
    [[nodiscard]] std::int64_t newestId() const;

    [[nodiscard]] std::optional<RawRow> rowAt(std::optional<RowLocation> place);
    // These check again what they read, since a running program may have changed the file.
    [[nodiscard]] std::optional<RawRow> soundRowOf(replay::GameId id);
    [[nodiscard]] std::optional<RawRow> failedRowOf(replay::GameId id);
    [[nodiscard]] std::vector<LogPiece> piecesOf(const GameFragments& game);

private:
    void sortRow(const RawRow& row, RowLocation place);
    void sortIndexEntry(const RawRow& entry);
    void reconcileWithCounter();

    PageReader pages_;
    std::map<replay::GameId, GameFragments> games_;
    std::map<replay::GameKey, Deletion> deletions_;
    SettingTexts settings_;
    std::vector<RowLocation> drills_;
    std::vector<coach::PuzzleBook::value_type> puzzles_;
    std::optional<std::int64_t> lastIdGiven_;
};

}  // namespace minesweeper::store
