#pragma once

#include <array>
#include <cstdint>

namespace minesweeper::solver {

/// One state of a sweep: how many mines each half-finished number still needs. It has four bits to a number, so that
/// one subtraction serves sixteen. An undecided number needs at most 7, which leaves the top bit to catch a borrow.
template <int Words>
class SweepState {
public:
    static constexpr int slots = 16 * Words;
    static constexpr int mostInASlot = 7;

    /// Compares word by word, because comparing the arrays would be a library call.
    friend constexpr bool operator==(const SweepState& a, const SweepState& b) {
        std::uint64_t different = 0;
        for (int word = 0; word < Words; ++word) different |= a.words_[word] ^ b.words_[word];
        return different == 0;
    }

    [[nodiscard]] constexpr int operator[](int slot) const {
        return static_cast<int>(words_[wordOf(slot)] >> shiftOf(slot) & 0xF);
    }
    /// Adds to one slot, which must stay from 0 to 7.
    constexpr void add(int slot, int amount) {
        words_[wordOf(slot)] += static_cast<std::uint64_t>(amount) << shiftOf(slot);
    }

    friend constexpr SweepState operator+(SweepState a, const SweepState& b) {
        for (int word = 0; word < Words; ++word) a.words_[word] += b.words_[word];
        return a;
    }
    friend constexpr SweepState operator-(SweepState a, const SweepState& b) {
        for (int word = 0; word < Words; ++word) a.words_[word] -= b.words_[word];
        return a;
    }
    /// Whether no slot of `other` is above ours.
    [[nodiscard]] constexpr bool covers(const SweepState& other) const {
        std::uint64_t unborrowed = topBits;
        for (int word = 0; word < Words; ++word) unborrowed &= (words_[word] | topBits) - other.words_[word];
        return unborrowed == topBits;
    }

    /// Returns a hash whose high bits are the well mixed ones.
    [[nodiscard]] constexpr std::uint64_t hash() const {
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words_) mixed = (mixed ^ word ^ word >> 29) * 0x9E3779B97F4A7C15;
        return mixed;
    }

private:
    static constexpr std::uint64_t topBits = 0x8888888888888888;
    static constexpr int wordOf(int slot) { return Words == 1 ? 0 : slot / 16; }
    static constexpr int shiftOf(int slot) { return 4 * (slot & 15); }

    std::array<std::uint64_t, Words> words_{};
};

}  // namespace minesweeper::solver
