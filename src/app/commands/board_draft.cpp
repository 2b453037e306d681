#include "app/commands/board_draft.hpp"

#include <string>
#include <utility>
#include <variant>

#include "app/commands/game_starter.hpp"
#include "replay/formats/files.hpp"
#include "store/store.hpp"

namespace minesweeper::app {
namespace {

constexpr const char* boardSetting = "unplayed-board";

/// A race is kept as its rival's replay, which has the board in it.
std::string encodeSetup(const play::GameSetup& setup) {
    try {
        if (setup.rival) return replay::toBytes(*setup.rival, replay::FileFormat::Rawvf);
    } catch (const UserError&) {
        // The format cannot hold this rival, so only the board is kept.
    }
    return replay::toBytes(Board{*setup.layout, setup.start}, replay::FileFormat::Notation);
}

}  // namespace

std::optional<play::GameSetup> BoardDraft::restore(const store::SettingTexts& stored) {
    const auto found = stored.find(boardSetting);
    if (found == stored.end()) return std::nullopt;
    savedKey_ = replay::GameKey{};  // So that the next save replaces it or drops it.
    try {
        replay::Document document = replay::readNotation(found->second);
        if (auto* const rival = std::get_if<replay::Recording>(&document)) return setupOfRace(std::move(*rival));
        if (const auto* const board = std::get_if<Board>(&document)) return play::setupFor(*board);
    } catch (const UserError&) {
        // Nothing was played on it, so nothing is lost.
    }
    return std::nullopt;
}

void BoardDraft::save(const play::Session& session) {
    const bool isWaiting = session.setup().layout && session.game().status() == Status::Ready;
    const std::optional<replay::GameKey> key = isWaiting ? std::optional(session.row().key) : std::nullopt;
    if (std::exchange(savedKey_, key) == key) return;
    store_->write(boardSetting, [isWaiting, setup = session.setup()](store::Database& database) {
        isWaiting ? store::saveSetting(database, boardSetting, encodeSetup(setup))
                  : store::deleteSetting(database, boardSetting);
    });
}

}  // namespace minesweeper::app
