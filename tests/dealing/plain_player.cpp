#include "dealing/plain_player.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "engine/game.hpp"

namespace minesweeper {
namespace {

/// Exactly `mines` of `cells` are mines.
struct Rule {
    std::vector<Cell> cells;
    int mines = 0;
};

/// Sees only the position, and flags what it has proved.
class PlainPlayer {
public:
    explicit PlainPlayer(Game& game) : game_(game) {}

    bool makeProgress(Grade most) {
        readRules();
        if (useSingleRules() || openAllIfEveryMineIsFound()) return true;
        if (most >= Grade::Patterns && usePairsOfRules()) return true;
        if (most == Grade::Chains) return tryEachGroupAlone();
        return most == Grade::Counting && tryEverything();
    }

private:
    /// For each number of mines that a group of cells can hold, what each cell can then be: 1 safe, 2 mine, 3 either.
    using Possible = std::map<int, std::map<Cell, int>>;

    void readRules() {
        rules_.clear();
        rulesAt_.clear();
        for (const Cell cell : game_.grid()) {
            const Neighbours open = openableAround(game_.position(), cell);
            if (game_.position().isCovered(cell) || open.size() == 0) continue;
            Rule rule{{open.begin(), open.end()}, *game_.position().clueAt(cell)};
            for (const Cell near : game_.grid().neighboursOf(cell))
                rule.mines -= game_.position().isFlagged(near) ? 1 : 0;
            for (const Cell near : open) rulesAt_[near].push_back(rules_.size());
            rules_.push_back(rule);
        }
    }

    bool play(const std::vector<Cell>& cells, MoveKind kind) {
        for (const Cell cell : cells) {
            if (canOpen(game_.position()[cell])) game_.play({kind, cell});
        }
        return !cells.empty();
    }

    bool useSingleRules() {
        bool any = false;
        for (const Rule& rule : rules_) {
            if (rule.mines == 0) any |= play(rule.cells, MoveKind::Reveal);
            if (rule.mines == std::ssize(rule.cells)) any |= play(rule.cells, MoveKind::Mark);
        }
        return any;
    }

    bool openAllIfEveryMineIsFound() {
        if (game_.flagCount() < game_.position().mineCount()) return false;
        for (const Cell cell : game_.grid()) play({cell}, MoveKind::Reveal);
        return true;
    }

    static std::vector<Cell> onlyIn(const Rule& rule, const Rule& other) {
        std::vector<Cell> cells;
        std::ranges::set_difference(rule.cells, other.cells, std::back_inserter(cells));
        return cells;
    }

    bool usePairsOfRules() {
        bool any = false;
        for (const auto& [cell, indices] : rulesAt_) {
            for (const std::size_t first : indices) {
                for (const std::size_t second : indices) {
                    const Rule& more = rules_[first];
                    const Rule& fewer = rules_[second];
                    if (more.mines - fewer.mines != std::ssize(onlyIn(more, fewer))) continue;
                    any |= play(onlyIn(more, fewer), MoveKind::Mark);
                    any |= play(onlyIn(fewer, more), MoveKind::Reveal);
                }
            }
        }
        return any;
    }

    std::vector<Cell> groupOf(Cell first, std::set<Cell>& seen) {
        std::vector<Cell> group{first};
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const std::size_t index : rulesAt_[group[next]]) {
                std::ranges::copy_if(rules_[index].cells, std::back_inserter(group),
                                     [&](Cell cell) { return seen.insert(cell).second; });
            }
        }
        return group;
    }

    bool mayHold(const Rule& rule, const std::map<Cell, int>& chosen) const {
        int mines = 0;
        int undecided = 0;
        for (const Cell cell : rule.cells) {
            undecided += chosen.contains(cell) ? 0 : 1;
            mines += chosen.contains(cell) ? chosen.at(cell) : 0;
        }
        return mines <= rule.mines && rule.mines <= mines + undecided;
    }

    void tryFrom(const std::vector<Cell>& group, std::map<Cell, int>& chosen, int mines, Possible& possible) {
        if (chosen.size() == group.size()) {
            for (const auto& [cell, mine] : chosen) possible[mines][cell] |= 1 << mine;
            return;
        }
        const Cell cell = group[chosen.size()];
        for (const int mine : {0, 1}) {
            chosen[cell] = mine;
            if (std::ranges::all_of(rulesAt_[cell],
                                    [&](std::size_t index) { return mayHold(rules_[index], chosen); })) {
                tryFrom(group, chosen, mines + mine, possible);
            }
        }
        chosen.erase(cell);
    }

    /// The last group is all the cells that no rule mentions.
    std::vector<Possible> possibleInEachGroup() {
        std::vector<Possible> groups;
        std::vector<Cell> unmentioned;
        std::set<Cell> seen;
        for (const Cell cell : game_.grid()) {
            if (!canOpen(game_.position()[cell]) || !seen.insert(cell).second) continue;
            std::map<Cell, int> chosen;
            if (rulesAt_.contains(cell)) tryFrom(groupOf(cell, seen), chosen, 0, groups.emplace_back());
            if (!rulesAt_.contains(cell)) unmentioned.push_back(cell);
        }
        Possible& rest = groups.emplace_back();
        for (int mines = 0; mines <= std::ssize(unmentioned); ++mines) {
            rest[mines][offBoard] = (mines < std::ssize(unmentioned) ? 1 : 0) | (mines > 0 ? 2 : 0);
        }
        unmentioned_ = unmentioned;
        return groups;
    }

    static std::set<int> totalsOfOthers(const std::vector<Possible>& groups, const Possible& own) {
        std::set<int> totals{0};
        for (const Possible& group : groups) {
            if (&group == &own) continue;
            std::set<int> sums;
            for (const auto& [mines, cells] : group) {
                for (const int total : totals) sums.insert(total + mines);
            }
            totals = sums;
        }
        return totals;
    }

    bool tryEachGroupAlone() {
        std::map<Cell, int> canBe;
        for (const Possible& group : possibleInEachGroup()) {
            for (const auto& [mines, cells] : group) {
                for (const auto& [cell, what] : cells) canBe[cell] |= what;
            }
        }
        canBe.erase(offBoard);
        bool any = false;
        for (const auto& [cell, what] : canBe) {
            if (what != 3) any |= play({cell}, what == 1 ? MoveKind::Reveal : MoveKind::Mark);
        }
        return any;
    }

    bool tryEverything() {
        const int minesLeft = game_.position().mineCount() - game_.flagCount();
        const std::vector<Possible> groups = possibleInEachGroup();
        std::map<Cell, int> canBe;
        for (const Possible& group : groups) {
            const std::set<int> others = totalsOfOthers(groups, group);
            for (const auto& [mines, cells] : group) {
                for (const auto& [cell, what] : cells) canBe[cell] |= others.contains(minesLeft - mines) ? what : 0;
            }
        }
        bool any = false;
        for (const auto& [cell, what] : canBe) {
            if (what == 1) any |= play(cell == offBoard ? unmentioned_ : std::vector{cell}, MoveKind::Reveal);
        }
        return any;
    }

    Game& game_;
    std::vector<Rule> rules_;
    std::map<Cell, std::vector<std::size_t>> rulesAt_;
    std::vector<Cell> unmentioned_;  ///< They are all alike, and `offBoard` stands for them.
};

}  // namespace

bool plainPlayerWins(const Layout& layout, Cell start, Grade most) {
    Game game(layout.difficulty());
    game.deal(std::make_shared<const Layout>(layout));
    game.play({MoveKind::Reveal, start});
    PlainPlayer player(game);
    while (!game.isOver() && player.makeProgress(most)) {
    }
    return game.status() == Status::Won;
}

}  // namespace minesweeper
