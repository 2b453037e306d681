#pragma once

#include <memory>
#include <optional>

#include "play/records.hpp"
#include "play/session.hpp"
#include "settings/settings.hpp"

namespace minesweeper::play {

/// Opens each game's session, in the player's name. It must stay in place while one is open.
class SessionFactory {
public:
    SessionFactory(const view::Host& host, const settings::Settings& settings, store::Store& store)
        : host_(&host), settings_(&settings), store_(&store), records_(store) {}

    /// Fresh games get this seed until a board has been dealt from it.
    void askForSeed(Seed seed) { askedSeed_ = seed; }
    void noteDealtFrom(Seed seed);

    /// The setup of a fresh game under the player's rules.
    [[nodiscard]] GameSetup freshSetup(Difficulty difficulty, std::optional<BbbvRange> bbbv) const;
    [[nodiscard]] std::unique_ptr<Session> open(GameSetup setup);
    [[nodiscard]] std::unique_ptr<Session> resume(store::ClaimedGame claimed);
    /// A new game that plays on from the end of `before`.
    [[nodiscard]] std::unique_ptr<Session> branchFrom(replay::Recording before);

    /// Lets a game that was left go on only as a known board.
    void noteMinesSeen(replay::GameKey key) { store::noteMinesSeen(*store_, key); }

    [[nodiscard]] const Records& records() const { return records_; }

private:
    const view::Host* host_;
    const settings::Settings* settings_;
    store::Store* store_;
    Records records_;
    std::optional<Seed> askedSeed_;
};

}  // namespace minesweeper::play
