#include "coach/review.hpp"

#include "replay/playthrough.hpp"
#include "solver/knowledge.hpp"

namespace minesweeper {
namespace {

/// Judges the reveals of one game in turn. What is proved stays proved as more cells open, so it is kept.
class Judge {
public:
    /// On each target of one move.
    std::vector<Judgement> judge(const Neighbours& targets, const Game& game) {
        const Position& position = game.position();
        std::vector<Judgement> judgements;
        std::optional<Analysis> analysis;
        for (const Cell cell : targets) {
            if (game.status() == Status::Ready) {
                const double density = static_cast<double>(position.mineCount()) / game.grid().cellCount();
                judgements.push_back({.cell = cell, .verdict = Verdict::First, .odds = density, .safest = density});
                continue;
            }
            Knowledge& knowledge = knowledgeAt(position);
            if (knowledge[knowledge.spotOf(cell)] == Fact::Safe) {
                judgements.push_back({.cell = cell, .verdict = Verdict::Safe});
                continue;
            }
            if (!analysis) analysis = analyse(position);
            learn(analysis->safe, Fact::Safe, knowledge);
            learn(analysis->mines, Fact::Mine, knowledge);
            judgements.push_back(judgeReveal(position, *analysis, cell));
        }
        return judgements;
    }

    /// Takes in the cells that a move with these targets has opened.
    void follow(const Neighbours& targets, const Position& after) {
        if (!knowledge_) return;
        std::vector<Cell> waiting(targets.begin(), targets.end());
        while (!waiting.empty()) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            const Spot spot = knowledge_->spotOf(cell);
            if (after.isCovered(cell) || (*knowledge_)[spot] == Fact::Open) continue;
            knowledge_->reveal(spot, static_cast<int>(after[cell]));
            if (after[cell] != Tile::Zero) continue;
            for (const Cell near : after.grid().neighboursOf(cell)) waiting.push_back(near);
        }
    }

    /// For when cells are covered again.
    void forget() { knowledge_.reset(); }

private:
    Knowledge& knowledgeAt(const Position& position) {
        if (!knowledge_) knowledge_.emplace(position);
        knowledge_->applyPatterns();
        return *knowledge_;
    }

    static void learn(std::span<const Cell> cells, Fact fact, Knowledge& knowledge) {
        for (const Cell cell : cells) {
            if (knowledge[knowledge.spotOf(cell)] == Fact::Unknown) knowledge.settle(knowledge.spotOf(cell), fact);
        }
    }

    std::optional<Knowledge> knowledge_;
};

Neighbours targetsOfEntry(const LogEntry& entry, const Game& game) {
    const auto* const move = std::get_if<Move>(&entry.event);
    return move != nullptr && game.layout() ? targetsOf(game.position(), *move) : Neighbours{};
}

double progressOf(const Game& game) {
    return static_cast<double>(game.openCount()) / (game.grid().cellCount() - game.position().mineCount());
}

}  // namespace

Review reviewOf(const Recording& recording, const std::stop_token& stop) {
    Review review;
    Playthrough played(recording.facts);
    const Game& game = played.game();
    Judge judge;
    for (std::size_t index = 0; index < recording.log.size() && !played.hasEnded(); ++index) {
        if (stop.stop_requested()) break;
        const LogEntry& entry = recording.log[index];
        const Neighbours targets = targetsOfEntry(entry, game);
        const std::vector<Judgement> judgements = judge.judge(targets, game);

        const int openBefore = game.openCount();
        played.apply(entry);
        if (game.openCount() < openBefore) judge.forget();
        judge.follow(targets, game.position());
        for (const Judgement& judgement : judgements) {
            review.reveals.push_back(
                {judgement, entry.time, index, progressOf(game), game.layout()->isMine(judgement.cell)});
        }
    }
    return review;
}

}  // namespace minesweeper
