#include "solver/clicks/chord_sweep.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "solver/odds/containers.hpp"

namespace minesweeper::solver {

namespace chord_sweep {

/// Counts the bits of a set that has few.
inline int countFew(LineBits bits) {
    int count = 0;
    for (; bits != 0; bits &= bits - 1) ++count;
    return count;
}

struct State {
    static constexpr int mostGroups = 12;

    LineBits items = 0;
    LineBits ports = 0;  ///< Those of all its groups.
    int clicks = 0;      ///< With the reveals of its groups, less one for each opening that they have taken in.
    int lastChord = -1;  ///< In the list of chosen ones.
    int next = -1;       ///< In its bucket.
    std::uint8_t groupCount = 0;
    bool isNewChord = false;
    bool isBeaten = false;
    /// The ports of each group. An opening that is in none is a group by itself.
    std::array<LineBits, mostGroups> groups{};

    [[nodiscard]] std::span<const LineBits> allGroups() const { return std::span(groups).first(groupCount); }
};

class Sweep {
public:
    Sweep() : states_{State{}} {}

    /// Decides on one more chord, in both ways.
    void advance(const SweepStage& stage) {
        stage_ = &stage;
        std::swap(states_, parents_);
        states_.clear();
        states_.reserve(2 * parents_.size());
        buckets_.assign(std::bit_ceil(2 * parents_.size()), -1);
        for (const State& parent : parents_) {
            addChild(parent, false);
            addChild(parent, true);
        }
        std::erase_if(states_, [](const State& state) { return state.isBeaten; });
        for (State& state : states_) {
            if (!state.isNewChord) continue;
            chosen_.push_back({stage.cell, state.lastChord});
            state.lastChord = sizeOf(chosen_) - 1;
        }
    }

    [[nodiscard]] int stateCount() const { return sizeOf(states_); }

    /// Keeps only so many of the most promising states.
    void narrowTo(int count) {
        if (stateCount() <= count) return;
        std::ranges::stable_sort(states_, {}, [](const State& state) {
            return 8 * state.clicks - 4 * std::popcount(state.items) - std::popcount(state.ports);
        });
        states_.resize(count);
        isExact_ = false;
    }

    [[nodiscard]] ChordChoice choice() const {
        ChordChoice choice{.isCheapest = isExact_};
        for (int index = std::ranges::min(states_, {}, &State::clicks).lastChord; index >= 0;
             index = chosen_[index].previous)
            choice.chords.push_back(chosen_[index].cell);
        return choice;
    }

private:
    struct Chosen {
        Cell cell;
        int previous = -1;
    };

    /// Returns the chords that the openings among `ports` join by themselves.
    [[nodiscard]] LineBits bordersOf(LineBits ports) const {
        LineBits borders = 0;
        for (ports &= stage_->allOpenings; ports != 0; ports &= ports - 1)
            borders |= stage_->joined[std::countr_zero(ports)];
        return borders;
    }

    void addGroup(State& state, LineBits ports) {
        ports &= ~stage_->lastPorts;
        if ((ports & ~stage_->allOpenings) == 0 && (ports & (ports - 1)) == 0) return;
        if (state.groupCount == State::mostGroups) {
            isExact_ = false;
            return;
        }
        state.groups[state.groupCount++] = ports;
        state.ports |= ports;
    }

    void addChild(const State& parent, bool isChord) {
        const SweepStage& stage = *stage_;
        State child;
        child.items = parent.items;
        child.clicks = parent.clicks;
        child.lastChord = parent.lastChord;
        child.isNewChord = isChord;
        const LineBits touched = isChord ? stage.self | stage.openings : 0;
        LineBits joined = stage.openings | stage.laterNeighbours;
        for (const LineBits group : parent.allGroups()) {
            if ((group & touched) == 0) {
                addGroup(child, group);
            } else {
                joined |= group;
                --child.clicks;
            }
        }
        if (isChord) {
            child.clicks += 2 + countFew(stage.mines & ~parent.items) - countFew(stage.openings & ~parent.ports);
            child.items |= stage.items;
            addGroup(child, joined & ~bordersOf(joined));
        }
        child.clicks += countFew(stage.lastLoneCells & ~child.items);
        child.items &= ~stage.lastItems;
        keepUnlessBeaten(child);
    }

    // Comparing all pairs would cost too much. A chord changes only what is near it, so it is enough for most pruning
    // to compare states that are alike further away.
    void keepUnlessBeaten(State& child) {
        constexpr LineBits mixer = 0x9E3779B97F4A7C15;
        const LineBits key = ((child.items & ~stage_->nearItems) * mixer >> 7) + (child.ports & ~stage_->nearPorts);
        int& bucket = buckets_[(key ^ key >> 29) * mixer >> (std::countl_zero(LineBits{buckets_.size()}) + 1)];
        for (int* link = &bucket; *link >= 0;) {
            State& other = states_[*link];
            if (beats(other, child)) return;
            other.isBeaten = beats(child, other);
            if (other.isBeaten) {
                *link = other.next;
            } else {
                link = &other.next;
            }
        }
        child.next = std::exchange(bucket, sizeOf(states_));
        states_.push_back(child);
    }

    /// Whether `one` is cheaper by at least all that `other` could still save more.
    [[nodiscard]] bool beats(const State& one, const State& other) const {
        int lead = other.clicks - one.clicks;
        for (LineBits lacking = other.items & ~one.items; lacking != 0 && lead >= 0; lacking &= lacking - 1) --lead;
        return lead >= 0 && makesUpForGroups(one, other, lead);
    }

    // Each later link between two groups saves a click. So to split a group loses nothing, and to join two, or to lack
    // ports that are all neighbours, loses at most one.
    [[nodiscard]] bool makesUpForGroups(const State& one, const State& other, int lead) const {
        const LineBits openings = stage_->allOpenings;
        std::array<int, State::mostGroups> uses{};
        for (int index = 0; index < one.groupCount; ++index) {
            uses[index] = countFew(one.groups[index] & openings & ~other.ports);
            lead -= std::max(0, uses[index] - 1);
        }
        for (const LineBits group : other.allGroups()) {
            if (lead < 0) return false;
            LineBits lacking = group & ~openings;
            for (int index = 0; index < one.groupCount; ++index) {
                if ((one.groups[index] & group & openings) == 0 && (one.groups[index] != group || uses[index] > 0))
                    continue;
                lead -= uses[index]++ > 0 ? 1 : 0;
                lacking &= ~(one.groups[index] | bordersOf(one.groups[index]));
            }
            for (int index = 0; index < one.groupCount && lacking != 0; ++index) {
                if (uses[index] > 0 || (one.groups[index] & lacking) == 0 || (one.groups[index] & openings) != 0)
                    continue;
                ++uses[index];
                lacking &= ~one.groups[index];
            }
            for (; lacking != 0 && lead >= 0; --lead) {
                for (LineBits clique = lacking; clique != 0;) {
                    const int port = std::countr_zero(clique);
                    lacking &= ~(LineBits{1} << port);
                    clique &= stage_->joined[port];
                }
            }
        }
        return lead >= 0;
    }

    const SweepStage* stage_ = nullptr;
    std::vector<State> states_;
    std::vector<State> parents_;
    std::vector<int> buckets_;
    std::vector<Chosen> chosen_;
    bool isExact_ = true;
};

}  // namespace chord_sweep

Steps<ChordChoice> sweepChords(std::vector<SweepStage> stages, SweepLimits limits) {
    constexpr int statesInAStep = 20'000;
    constexpr int fewestKept = 500;
    chord_sweep::Sweep sweep;
    int sinceYield = 0;
    for (const SweepStage& stage : stages) {
        sweep.advance(stage);
        sweep.narrowTo(limits.inAll > 0 ? limits.atOnce : std::min(limits.atOnce, fewestKept));
        limits.inAll -= sweep.stateCount();
        sinceYield += sweep.stateCount();
        if (sinceYield < statesInAStep) continue;
        sinceYield = 0;
        co_yield EndOfStep{};
    }
    co_return sweep.choice();
}

}  // namespace minesweeper::solver
