#include "store/tables/rivals.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "store/tables/log_codec.hpp"

namespace minesweeper::store {

void saveRival(Database& database, replay::GameId id, const replay::Recording& rival) {
    const auto number = static_cast<std::int64_t>(id);
    if (database.integer("SELECT 1 FROM rivals WHERE game = ?", number)) return;
    database.run("INSERT INTO rivals VALUES (?, ?, ?, ?, ?)", number, rival.facts.cellSize, rival.facts.player,
                 Blob{encodeLog(rival.log)}, rival.facts.source ? rival.facts.source->name : std::string());
}

std::shared_ptr<const replay::Recording> loadRival(Database& database, const replay::GameRow& game) {
    Statement row = database.query("SELECT cell_size, player, log, source_program FROM rivals WHERE game = ?",
                                   static_cast<std::int64_t>(game.id));
    if (!row.next()) return nullptr;
    replay::Recording rival{.facts = {.difficulty = game.facts.difficulty,
                                      .cellSize = std::max(1, row.smallInteger()),
                                      .player = std::string(row.bytes())}};
    const std::array pieces{LogPiece{.bytes = std::string(row.bytes())}};
    rival.log = decodeValidPieces(pieces, game.facts.difficulty).log;
    if (const std::string program(row.bytes()); !program.empty()) rival.facts.source = {program};
    if (rival.log.empty()) return nullptr;
    return std::make_shared<const replay::Recording>(std::move(rival));
}

}  // namespace minesweeper::store
