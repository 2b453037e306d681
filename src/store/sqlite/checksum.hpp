#pragma once

#include <cstdint>
#include <string_view>

#include "store/sqlite/value.hpp"

namespace minesweeper::store {

/// Hashes bytes with the 64-bit FNV-1a, going on from `hash`.
[[nodiscard]] constexpr std::uint64_t fnv1a(std::string_view bytes, std::uint64_t hash = 0xCBF29CE484222325) {
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

/// The checksum of a run of values, which SQL knows as `checksum_of(...)`. docs/data.md gives the format, which stored
/// rows depend on.
class Checksum {
public:
    void addNull() { addTagged('n', 0); }
    void addInteger(std::int64_t number) { addTagged('i', static_cast<std::uint64_t>(number)); }
    void addReal(double number);
    void addText(std::string_view text) { addBytes('t', text); }
    void addBlob(std::string_view bytes) { addBytes('b', bytes); }
    void add(const Value& value);

    [[nodiscard]] std::int64_t result() const { return static_cast<std::int64_t>(hash_); }

private:
    void addTagged(char tag, std::uint64_t number);
    void addBytes(char tag, std::string_view bytes);

    std::uint64_t hash_ = fnv1a({});
};

}  // namespace minesweeper::store
