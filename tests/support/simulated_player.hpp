#pragma once

#include <functional>

#include "dealing/random_deal.hpp"
#include "replay/playthrough.hpp"
#include "solver/guess/guess.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// How often, from 0 to 1, a made-up player does each thing in a turn. With none it plays as the bot does.
struct Habits {
    double flags = 0;  ///< Flags every proved mine.
    double wrongFlags = 0;
    double chords = 0;
    double undos = 0;
    double blindClicks = 0;
    bool isLucky = false;  ///< Its blind clicks and guesses never hit, so it errs through a whole game.
};

inline constexpr Habits flaggingPlayer{.flags = 1};
inline constexpr Habits erringPlayer{
    .flags = 0.3, .wrongFlags = 0.03, .undos = 0.02, .blindClicks = 0.1, .isLucky = true};

/// Plays one seeded game to its end.
class SimulatedPlayer {
public:
    using Watcher = std::function<void(const Position&)>;

    SimulatedPlayer(Difficulty difficulty, Seed seed, Habits habits)
        : recording_{{difficulty}}, played_(recording_.facts), random_(seed, ~0ULL), habits_(habits) {
        const Cell start = difficulty.grid.centre();
        add({{},
             Deal{std::make_shared<const Layout>(
                 dealRandom({.difficulty = difficulty, .start = start, .seed = seed}))}});
        play(MoveKind::Reveal, start);
    }

    /// `watch` sees the position before each turn's reveal.
    Recording playOut(const Watcher& watch = {}) {
        while (!game().isOver()) {
            if (does(habits_.undos)) add({played_.time(), LogMarker::Undo});
            const Analysis analysis = analyse(game().position());
            if (does(habits_.flags)) flagAll(analysis.mines);
            if (does(habits_.wrongFlags)) play(MoveKind::Mark, anyCoveredCell());
            if (watch) watch(game().position());
            if (does(habits_.chords)) {
                play(MoveKind::Chord, game().grid().cellAt(random_.below(game().grid().cellCount())));
            } else {
                reveal(chosenCell(analysis));
            }
        }
        return recording_;
    }

private:
    const Game& game() const { return played_.game(); }
    bool does(double habit) { return random_.fraction() < habit; }

    void add(const LogEntry& entry) {
        recording_.log.push_back(entry);
        played_.apply(entry);
    }
    void play(MoveKind kind, Cell cell) { add({played_.time() + GameTime(100), Move{kind, cell}}); }

    void flagAll(const std::vector<Cell>& mines) {
        for (const Cell mine : mines) {
            if (!game().position().isFlagged(mine)) play(MoveKind::Mark, mine);
        }
    }
    void reveal(Cell cell) {
        if (game().position().isFlagged(cell)) play(MoveKind::Mark, cell);
        play(MoveKind::Reveal, cell);
    }

    Cell anyCoveredCell() {
        while (true) {
            const Cell cell = game().grid().cellAt(random_.below(game().grid().cellCount()));
            if (game().position().isCovered(cell) && !(habits_.isLucky && game().layout()->isMine(cell))) return cell;
        }
    }
    Cell chosenCell(const Analysis& analysis) {
        if (does(habits_.blindClicks)) return anyCoveredCell();
        if (!analysis.safe.empty()) return analysis.safe[random_.below(static_cast<int>(analysis.safe.size()))];
        return habits_.isLucky ? anyCoveredCell() : bestCell(game().position(), analysis).value();
    }

    Recording recording_;
    Playthrough played_;
    Random random_;
    Habits habits_;
};

}  // namespace minesweeper
