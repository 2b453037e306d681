#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace minesweeper {

/// A seed for `Random`. It is a type of its own, so that it cannot be mixed up with other numbers.
enum class Seed : std::uint64_t {};

/// A random number generator (xoshiro256** seeded by SplitMix64) that gives the same numbers on every platform, which
/// the standard distributions do not. Every seeded board depends on these exact steps.
class Random {
public:
    /// Starts the sequence number `stream` of `seed`. Different streams are independent.
    constexpr explicit Random(Seed seed, std::uint64_t stream = 0) {
        std::uint64_t counter = scramble(static_cast<std::uint64_t>(seed) + golden) ^ scramble(~stream);
        for (std::uint64_t& word : state_) {
            counter += golden;
            word = scramble(counter);
        }
    }

    /// Returns 64 random bits.
    constexpr std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// Returns a uniform number from 0 to `bound` - 1. This is Lemire's method: it scales a random number, and draws
    /// again in the rare case that would favour some results.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t product = (next() >> 32) * range;
            const auto remainder = static_cast<std::uint32_t>(product);
            if (remainder >= range || remainder >= (0U - range) % range) return static_cast<int>(product >> 32);
        }
    }

    /// Returns a uniform number from 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    static constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;

    static constexpr std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    std::array<std::uint64_t, 4> state_{};
};

}  // namespace minesweeper
