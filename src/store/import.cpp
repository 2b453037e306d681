#include "store/import.hpp"

#include "replay/playthrough.hpp"
#include "store/log_codec.hpp"

namespace minesweeper {
namespace {

/// FNV-1a.
std::uint64_t hashOf(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

}  // namespace

Imported importGame(Database& database, const Recording& recording) {
    LogEncoder log;
    for (const LogEntry& entry : recording.log) log.add(entry);
    const GameKey key = gameKeyFrom(hashOf(toText(recording.facts.difficulty) + log.bytes()));
    if (const std::optional<GameId> id = idOf(database, key)) return {*id, false};

    const Playthrough played(recording);
    const GameRow row{.key = key,
                      .facts = recording.facts,
                      .origin = Origin::Imported,
                      .assisted = played.isAssisted(),
                      .summary = played.summary()};
    return {saveGame(database, row, log.bytes(), *played.game().layout()), true};
}

}  // namespace minesweeper
