#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "coach/proof/easiest_proof.hpp"
#include "dealing/random_deal.hpp"
#include "engine/random.hpp"
#include "replay/playthrough.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// A made-up player who wins small boards by every kind of reasoning, and knows which kind each move took.
class PacedPlayer {
public:
    static constexpr Difficulty board{{10, 8}, 16};

    explicit PacedPlayer(int games) {
        for (int number = 0; number < games; ++number) play(Seed{static_cast<std::uint64_t>(number)});
    }

    /// Plays on until each pattern has that many moves, and keeps only the games that helped with that.
    static PacedPlayer withEachPattern(int moves) {
        PacedPlayer player(0);
        const auto lacking = [&] {
            int sum = 0;
            for (const Named<Pattern>& each : patternNames) sum += std::max(0, moves - player.uses_[each.value]);
            return sum;
        };
        for (std::uint64_t seed = 0; lacking() > 0; ++seed) {
            const int before = lacking();
            player.play(Seed{seed});
            if (lacking() < before) continue;
            player.games_.pop_back();
            player.needs_.pop_back();
        }
        return player;
    }

    /// The same games, a minute apart. A move takes 400 to 600 ms, and three times that if it needs `slowAt`.
    std::vector<Recording> games(std::optional<Pattern> slowAt, Date from = Date(std::chrono::days(19'000))) const {
        Random random(Seed{static_cast<std::uint64_t>(from.time_since_epoch().count())});
        std::vector<Recording> all = games_;
        for (std::size_t game = 0; game < all.size(); ++game) {
            all[game].facts.date = from + std::chrono::minutes(game);
            Log& log = all[game].log;
            for (std::size_t move = 0; move < needs_[game].size(); ++move) {
                const int factor = needs_[game][move] == slowAt ? 3 : 1;
                log[move + 2].time = log[move + 1].time + GameTime(factor * (400 + random.below(200)));
            }
        }
        return all;
    }

private:
    void play(Seed seed) {
        const Cell start = board.grid.centre();
        const auto layout =
            std::make_shared<const Layout>(dealRandom({.difficulty = board, .start = start, .seed = seed}));
        Recording recording{{board}, {{{}, Deal{layout}}, {{}, Move{MoveKind::Reveal, start}}}};
        Playthrough played(recording);
        std::vector<Pattern>& needs = needs_.emplace_back();
        while (!played.game().isOver()) {
            const auto [move, pattern] = rarestMove(played.game());
            recording.log.push_back({{}, move});
            played.apply(recording.log.back());
            needs.push_back(pattern);
            ++uses_[pattern];
        }
        games_.push_back(recording);
    }

    /// Its guesses are lucky.
    std::pair<Move, Pattern> rarestMove(const Game& game) {
        const Position& position = game.position();
        const Analysis analysis = analyse(position);
        const Analysis withoutTotal = analysisWithoutTotal(position, analysis);
        std::vector<std::pair<Move, Pattern>> moves;
        for (const Cell cell : position.grid()) {
            if (!position.isCovered(cell) || game.layout()->isMine(cell)) continue;
            const bool isGuess = analysis.isUndecided(cell);
            moves.emplace_back(
                Move{MoveKind::Reveal, cell},
                isGuess ? Pattern::Guess : easiestPattern(cell, CellContent::Safe, position, withoutTotal));
        }
        for (const Cell mine : withoutTotal.mines) {
            if (uses_[Pattern::OneNumber] < 20 && !position.isFlagged(mine))
                moves.emplace_back(Move{MoveKind::Mark, mine},
                                   easiestPattern(mine, CellContent::Mine, position, withoutTotal));
        }
        return std::ranges::min(moves, {}, [this](const auto& move) { return uses_[move.second]; });
    }

    std::vector<Recording> games_;
    std::vector<std::vector<Pattern>> needs_;
    std::map<Pattern, int> uses_;
};

}  // namespace minesweeper
