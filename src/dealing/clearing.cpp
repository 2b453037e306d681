#include "dealing/clearing.hpp"

namespace minesweeper {

Clearing::Clearing(const Layout& layout, Cell start)
    : difficulty_(layout.difficulty()), knowledge_(Position(difficulty_)), ground_(knowledge_.spotCount()) {
    deal(layout);
    open(knowledge_.spotOf(start));
}

void Clearing::deal(const Layout& layout) {
    for (const Cell cell : layout.grid()) {
        ground_[knowledge_.spotOf(cell)] = layout.isMine(cell) ? Ground::Mine : Ground::Safe;
    }
}

int Clearing::numberAt(Spot spot) const {
    int mines = 0;
    for (const int step : knowledge_.steps()) mines += isMine(spot + step) ? 1 : 0;
    return mines;
}

void Clearing::open(Spot spot) {
    if (knowledge_[spot] != Fact::Open) knowledge_.reveal(spot, numberAt(spot));
}

void Clearing::followSingleNumbers() {
    do {
        while (opened_ < knowledge_.provedSafe().size()) open(knowledge_.provedSafe()[opened_++]);
        knowledge_.applySingleNumbers();
    } while (opened_ < knowledge_.provedSafe().size());
}

// The cheapest rule that gets anywhere comes first: new numbers often make the dearer ones needless.
void Clearing::followPatterns() {
    do {
        followSingleNumbers();
    } while (knowledge_.applyOnePair());
}

std::optional<Grade> Clearing::deduce(Grade most, Census& census, Budget budget) {
    if (most < Grade::Patterns) return std::nullopt;
    if (knowledge_.applyOnePair()) return Grade::Patterns;

    if (most < Grade::Chains) return std::nullopt;
    const Outcome survey = census.survey(knowledge_, budget);
    if (settle(census.certainties())) return Grade::Chains;

    if (most < Grade::Counting || survey != Outcome::Done) return std::nullopt;
    if (census.count(knowledge_, budget) != Outcome::Done) return std::nullopt;
    if (settle(census.chances()) || settleUntouched(census)) return Grade::Counting;
    return std::nullopt;
}

Grade Clearing::follow(Grade most, Census& census, const Budget& budget, const std::stop_token& stop) {
    Grade needed = Grade::Basic;
    followSingleNumbers();
    while (!isSolved() && !stop.stop_requested()) {
        const std::optional<Grade> used = deduce(most, census, budget);
        if (!used) break;
        needed = std::max(needed, *used);
        followSingleNumbers();
    }
    return needed;
}

/// Records the certain cells, if that lets play go on. Proved mines alone do not, unless they are the last ones.
bool Clearing::settle(std::span<const Chance> chances) {
    const bool hasSafeCell = std::ranges::count(chances, 0.0, &Chance::odds) > 0;
    const bool hasEveryMine = std::ranges::count(chances, 1.0, &Chance::odds) == knowledge_.minesLeft();
    if (!hasSafeCell && !hasEveryMine) return false;
    for (const auto [spot, odds] : chances) {
        if (odds == 0 || odds == 1) knowledge_.settle(spot, odds == 0 ? Fact::Safe : Fact::Mine);
    }
    return true;
}

bool Clearing::settleUntouched(const Census& census) {
    if (census.untouchedCount() == 0 || census.untouchedOdds() != 0) return false;
    for (Spot spot = 0; spot < knowledge_.spotCount(); ++spot) {
        if (knowledge_[spot] == Fact::Unknown && !census.fronts().contains(spot)) knowledge_.settle(spot, Fact::Safe);
    }
    return true;
}

void Clearing::moveMine(Spot from, Spot to) {
    std::swap(ground_[from], ground_[to]);
    knowledge_.addToNumbersAround(from, -1);
    knowledge_.addToNumbersAround(to, +1);
}

Position Clearing::position() const {
    Position position(difficulty_);
    for (const Cell cell : difficulty_.grid) {
        const Spot spot = knowledge_.spotOf(cell);
        if (knowledge_[spot] == Fact::Open) position.set(cell, openTile(numberAt(spot)));
    }
    return position;
}

Layout Clearing::layout() const {
    CellMap<Ground> ground(difficulty_.grid);
    for (const Cell cell : difficulty_.grid) ground[cell] = ground_[knowledge_.spotOf(cell)];
    return Layout(ground);
}

std::optional<Grade> gradeOf(const Layout& layout, Cell start, const std::stop_token& stop) {
    if (layout.isMine(start)) return std::nullopt;
    Clearing clearing(layout, start);
    Census census;
    const Grade grade = clearing.follow(Grade::Counting, census, standardBudget, stop);
    if (!clearing.isSolved()) return std::nullopt;
    return grade;
}

}  // namespace minesweeper
