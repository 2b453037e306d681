#include "solver/fronts.hpp"

#include <algorithm>
#include <utility>

namespace minesweeper {

void Fronts::find(Knowledge& knowledge) {
    for (const Clue& clue : clues_) indexAt_[clue.spot] = none;
    for (const Member& member : members_) indexAt_[member.spot] = none;
    indexAt_.resize(knowledge.spotCount(), none);
    fronts_.clear();
    clues_.clear();
    members_.clear();

    const std::span<const Spot> frontier = knowledge.frontier();
    clues_.reserve(frontier.size());
    members_.reserve(std::min(8 * sizeOf(frontier), knowledge.unknownCount()));
    for (const Spot clue : frontier) {
        if (!contains(clue)) walkFrom(clue, knowledge);
    }
    std::ranges::sort(fronts_, {}, [](const Front& front) { return std::pair(front.clues.size(), front.clues.first); });
}

void Fronts::walkFrom(Spot clue, const Knowledge& knowledge) {
    const int firstMember = sizeOf(members_);
    const int firstClue = clueAt(clue, knowledge);
    for (int next = firstClue; next < sizeOf(clues_); ++next) {
        for (const Spot spot : knowledge.unknownAround(clues_[next].spot)) {
            const int member = memberAt(spot, knowledge);
            clues_[next].members.add(member);
        }
    }
    fronts_.push_back({{firstClue, sizeOf(clues_)}, {firstMember, sizeOf(members_)}});
}

inline int Fronts::clueAt(Spot spot, const Knowledge& knowledge) {
    if (!contains(spot)) {
        indexAt_[spot] = sizeOf(clues_);
        clues_.push_back({spot, knowledge.owedAt(spot)});
    }
    return indexAt_[spot];
}

inline int Fronts::memberAt(Spot spot, const Knowledge& knowledge) {
    if (!contains(spot)) {
        indexAt_[spot] = sizeOf(members_);
        Few<Spot> numbers;
        for (const int step : knowledge.steps()) numbers.addIf(knowledge[spot + step] == Fact::Open, spot + step);
        Member& member = members_.emplace_back();
        member.spot = spot;
        for (const Spot number : numbers) member.clues.add(clueAt(number, knowledge));
    }
    return indexAt_[spot];
}

}  // namespace minesweeper
