#include "solver/odds/fronts.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <utility>

namespace minesweeper::solver {

void Fronts::clear(const Knowledge& knowledge) {
    for (const Clue& clue : clues_) indexAt_[clue.spot] = none;
    for (const Member& member : members_) indexAt_[member.spot] = none;
    indexAt_.resize(knowledge.spotCount(), none);
    fronts_.clear();
    clues_.clear();
    members_.clear();
}

void Fronts::findAt(Spot spot, const Knowledge& knowledge) {
    clear(knowledge);
    if (knowledge[spot] != CellStatus::Unknown) return;
    for (const int step : knowledge.steps()) {
        if (knowledge[spot + step] == CellStatus::Open) return walkFrom(spot + step, knowledge);
    }
}

void Fronts::find(Knowledge& knowledge) {
    clear(knowledge);
    const std::span<const Spot> frontier = knowledge.frontier();
    clues_.reserve(frontier.size());
    members_.reserve(std::min(8 * sizeOf(frontier), knowledge.unknownCount()));
    for (const Spot clue : frontier) {
        if (!contains(clue)) walkFrom(clue, knowledge);
    }
    std::ranges::sort(fronts_, {}, [](const Front& front) { return std::pair(front.clues.size(), front.clues.first); });
    assert(sizeOf(clues_) == sizeOf(frontier));
    assert(sizeOf(members_) <= knowledge.unknownCount());
}

void Fronts::walkFrom(Spot clue, const Knowledge& knowledge) {
    const int firstMember = sizeOf(members_);
    const int firstClue = clueAt(clue, knowledge);
    for (int next = firstClue; next < sizeOf(clues_); ++next) {
        const Spot number = clues_[next].spot;
        for (unsigned around = knowledge.unknownBitsAround(number); around != 0; around &= around - 1) {
            const int member = memberAt(number + knowledge.steps()[std::countr_zero(around)], knowledge);
            clues_[next].members.add(member);
        }
        // A number that needs none of its cells, or all of them, has been applied and is in no front.
        assert(clues_[next].owed > 0 && clues_[next].owed < clues_[next].members.size());
    }
    fronts_.push_back({{firstClue, sizeOf(clues_)}, {firstMember, sizeOf(members_)}});
}

inline int Fronts::clueAt(Spot spot, const Knowledge& knowledge) {
    if (!contains(spot)) {
        indexAt_[spot] = sizeOf(clues_);
        Clue& clue = clues_.emplace_back();
        clue.spot = spot;
        clue.owed = knowledge.owedAt(spot);
    }
    return indexAt_[spot];
}

inline int Fronts::memberAt(Spot spot, const Knowledge& knowledge) {
    if (!contains(spot)) {
        indexAt_[spot] = sizeOf(members_);
        const std::array<int, 8>& steps = knowledge.steps();
        unsigned numbers = 0;
        for (unsigned each = 0; each < 8; ++each) {
            numbers |= static_cast<unsigned>(knowledge[spot + steps[each]] == CellStatus::Open) << each;
        }
        Member& member = members_.emplace_back();
        member.spot = spot;
        for (; numbers != 0; numbers &= numbers - 1) {
            member.clues.add(clueAt(spot + steps[std::countr_zero(numbers)], knowledge));
        }
    }
    return indexAt_[spot];
}

}  // namespace minesweeper::solver
