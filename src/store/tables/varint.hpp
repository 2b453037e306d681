#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace minesweeper::store {

// A number is stored seven bits to a byte, the lowest first. The high bit says that another byte follows.

/// Encodes a number at the end of `bytes`.
inline void appendVarint(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
    bytes += static_cast<char>(number);
}

/// Decodes a number and removes it from the front of `bytes`. Returns nothing if it is cut off or has over five bytes.
[[nodiscard]] inline std::optional<std::int64_t> readVarint(std::string_view& bytes) {
    std::int64_t value = 0;
    for (int shift = 0; shift < 35 && !bytes.empty(); shift += 7) {
        const auto part = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        value |= std::int64_t{part & 0x7F} << shift;
        if (part < 0x80) return value;
    }
    return std::nullopt;
}

}  // namespace minesweeper::store
