#pragma once

#include <optional>

#include "play/session.hpp"
#include "store/tables/settings.hpp"

namespace minesweeper::app {

/// Keeps a board that was opened, or a race, across a quit until its first move. From then on it is a stored game.
class BoardDraft {
public:
    explicit BoardDraft(store::Store& store) : store_(&store) {}

    /// Gives the board that an earlier run left unplayed, if there is one that can be read.
    [[nodiscard]] std::optional<play::GameSetup> restore(const store::SettingTexts& stored);
    /// Stores the board of `session` if that waits for its first move, and otherwise drops what is stored.
    void save(const play::Session& session);

private:
    store::Store* store_;
    std::optional<replay::GameKey> savedKey_;
};

}  // namespace minesweeper::app
