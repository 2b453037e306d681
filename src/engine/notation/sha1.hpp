#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace minesweeper {

/// Computes SHA-1 (FIPS 180-4). It is used to mask share codes, not for security.
class Sha1 {
public:
    void add(std::string_view bytes);
    /// Returns the 20-byte hash of all that was added. More can be added afterwards.
    [[nodiscard]] std::string digest() const;

private:
    void processBlock();

    std::array<std::uint32_t, 5> state_{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    std::string block_;
    std::uint64_t length_ = 0;
};

}  // namespace minesweeper
