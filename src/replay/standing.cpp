#include "replay/standing.hpp"

namespace minesweeper::replay {
namespace {

// A game that lies left was played blind as far as it went. Looking at its mines must not wipe it from the figures.
bool couldBeKnown(const GameRow& game) {
    return game.origin == Origin::Seeded || game.origin == Origin::Known || game.facts.mode == ReplayMode::KnownBoard ||
           (game.areMinesSeen && !game.leftAt);
}

}  // namespace

Standing standingOf(const GameRow& game) {
    if (game.origin == Origin::Imported) return Standing::OtherPlayer;
    if (game.hasEnded() ? game.summary.value().assisted : game.assisted) return Standing::Assisted;
    if (couldBeKnown(game)) return Standing::KnownBoard;
    if (game.facts.isMarkedUnfair || game.facts.mode == ReplayMode::Cheat) return Standing::MarkedUnfair;
    if (game.aided) return Standing::Aided;
    if (game.bbbvRange) return Standing::ChosenBbbv;
    if (game.summary && game.summary->status == Status::Won && !game.summary->isTimedWin()) return Standing::OneClick;
    return Standing::Counts;
}

bool canSetRecord(const GameRow& game) {
    return game.summary && game.summary->status == Status::Won && standingOf(game) == Standing::Counts;
}

}  // namespace minesweeper::replay
