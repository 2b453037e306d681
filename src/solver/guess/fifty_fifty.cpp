#include "solver/guess/fifty_fifty.hpp"

#include <algorithm>
#include <vector>

namespace minesweeper::solver {
namespace {

constexpr int longestChain = 16;

bool canShowANumber(CellStatus fact) { return fact != CellStatus::Mine && fact != CellStatus::Outside; }

/// Whether some cell beside `own`, but not beside `other`, shows a number or may come to.
bool hasOwnWitness(const Knowledge& knowledge, Spot own, Spot other) {
    return std::ranges::any_of(knowledge.steps(), [&](int step) {
        const Spot near = own + step;
        return near != other && canShowANumber(knowledge[near]) && !knowledge.areNeighbours(near, other);
    });
}

/// Two cells of a number that owes one mine, which nothing else can tell apart.
std::optional<Spot> indistinguishableCellAround(const Knowledge& knowledge, const Fronts::Clue& clue) {
    const StaticVector<Spot> cells = knowledge.unknownAround(clue.spot);
    for (int first = 0; first < cells.size(); ++first) {
        for (int second = first + 1; second < cells.size(); ++second) {
            const Spot a = cells[first];
            const Spot b = cells[second];
            if (!hasOwnWitness(knowledge, a, b) && !hasOwnWitness(knowledge, b, a)) return a;
        }
    }
    return std::nullopt;
}

/// In a chain each cell is a mine exactly when the next is not, so it has two arrangements.
struct Link {
    int member = 0;
    int side = 0;  ///< 1 for the mines of one arrangement, -1 for those of the other.
};

bool isLinking(const Fronts::Clue& clue) { return clue.owed == 1 && clue.members.size() == 2; }

std::vector<Link> chainFrom(const Fronts& fronts, int member) {
    std::vector<Link> chain{{member, 1}};
    for (int next = 0; next < sizeOf(chain) && sizeOf(chain) <= longestChain; ++next) {
        const Link link = chain[next];
        for (const int index : fronts.members()[link.member].clues) {
            const Fronts::Clue& clue = fronts.clues()[index];
            if (!isLinking(clue)) continue;
            const int other = clue.members[clue.members[0] == link.member ? 1 : 0];
            if (std::ranges::find(chain, other, &Link::member) == chain.end()) chain.push_back({other, -link.side});
        }
    }
    return chain;
}

/// Whether both arrangements give the same total, and the same number in every cell outside the chain.
bool isUndecidable(const Knowledge& knowledge, const Fronts& fronts, const std::vector<Link>& chain) {
    const auto spotOf = [&](Link link) { return fronts.members()[link.member].spot; };
    const auto tellsApart = [&](Spot witness) {
        int difference = 0;
        for (const Link link : chain) {
            if (spotOf(link) == witness) return false;
            if (knowledge.areNeighbours(spotOf(link), witness)) difference += link.side;
        }
        return difference != 0;
    };
    int difference = 0;
    for (const Link link : chain) {
        difference += link.side;
        for (const int step : knowledge.steps()) {
            if (canShowANumber(knowledge[spotOf(link) + step]) && tellsApart(spotOf(link) + step)) return false;
        }
    }
    return difference == 0;
}

}  // namespace

std::optional<Spot> findFiftyFifty(const Knowledge& knowledge, const Fronts& fronts) {
    for (const Fronts::Clue& clue : fronts.clues()) {
        if (clue.owed != 1) continue;
        if (const std::optional<Spot> twin = indistinguishableCellAround(knowledge, clue)) return twin;
        if (isLinking(clue) && isUndecidable(knowledge, fronts, chainFrom(fronts, clue.members[0]))) {
            return fronts.members()[clue.members[0]].spot;
        }
    }
    return std::nullopt;
}

}  // namespace minesweeper::solver
