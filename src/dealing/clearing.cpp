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

// The cheapest rule that gets anywhere comes first: new numbers often make the dearer ones needless.
void Clearing::followPatterns() {
    do {
        while (opened_ < knowledge_.provedSafe().size()) open(knowledge_.provedSafe()[opened_++]);
        knowledge_.applySingleNumbers();
    } while (opened_ < knowledge_.provedSafe().size() || knowledge_.applyOnePair());
}

void Clearing::followEverything(Census& census, const Budget& budget, const std::stop_token& stop) {
    for (followPatterns(); !isSolved() && !stop.stop_requested(); followPatterns()) {
        Budget left = budget;
        const Outcome survey = census.survey(knowledge_, left);
        if (settle(census.certainties())) continue;
        if (survey != Outcome::Done || census.count(knowledge_, left) != Outcome::Done) return;
        if (!settle(census.chances()) && !settleUntouched(census)) return;
    }
}

/// Says whether a cell was proved safe. Proved mines alone tell nothing new.
bool Clearing::settle(std::span<const Chance> chances) {
    if (std::ranges::none_of(chances, [](const Chance& chance) { return chance.odds == 0; })) return false;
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

}  // namespace minesweeper
