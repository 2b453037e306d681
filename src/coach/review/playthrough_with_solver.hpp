#pragma once

#include <optional>
#include <variant>

#include "replay/playthrough.hpp"
#include "solver/odds/incremental_solver.hpp"

namespace minesweeper::coach {

/// Plays a log back, and keeps an `IncrementalSolver` in step with the game from the first time that it is asked for.
class PlaythroughWithSolver {
public:
    explicit PlaythroughWithSolver(const replay::GameFacts& facts) : played_(facts) {}

    [[nodiscard]] const Game& game() const { return played_.game(); }
    [[nodiscard]] bool hasEnded() const { return played_.hasEnded(); }

    [[nodiscard]] solver::IncrementalSolver& solver() {
        if (!solver_) solver_.emplace(game().position());
        return *solver_;
    }

    /// Returns the cells that the next entry would open directly, without the openings that spread from them.
    [[nodiscard]] Neighbours targetsOfEntry(const replay::LogEntry& entry) const {
        const auto* const move = std::get_if<Move>(&entry.event);
        return move != nullptr && game().layout() ? targetsOf(game().position(), *move) : Neighbours{};
    }

    void apply(const replay::LogEntry& entry) {
        const Neighbours targets = targetsOfEntry(entry);
        const int openBefore = game().openCount();
        played_.apply(entry);
        // After an undo, some proofs would rest on numbers that are covered again.
        if (game().openCount() < openBefore) solver_.reset();
        if (solver_ && game().openCount() > openBefore) solver_->follow(targets, game().position());
    }

private:
    replay::Playthrough played_;
    std::optional<solver::IncrementalSolver> solver_;
};

}  // namespace minesweeper::coach
