#include "engine/notation/sha1.hpp"

#include <bit>

namespace minesweeper {
namespace {

constexpr std::size_t sha1BlockSize = 64;

std::string bigEndian(std::uint64_t number, int size) {
    std::string bytes;
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
    return bytes;
}

/// The standard's function of that round, plus its constant.
std::uint32_t sha1Mix(std::size_t round, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    if (round < 20) return ((b & c) | (~b & d)) + 0x5A827999;
    if (round < 40) return (b ^ c ^ d) + 0x6ED9EBA1;
    if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC;
    return (b ^ c ^ d) + 0xCA62C1D6;
}

}  // namespace

void Sha1::add(std::string_view bytes) {
    length_ += bytes.size();
    for (const char byte : bytes) {
        block_ += byte;
        if (block_.size() == sha1BlockSize) processBlock();
    }
}

std::string Sha1::digest() const {
    constexpr int lengthSize = 8;
    Sha1 padded = *this;
    padded.add("\x80");
    while (padded.block_.size() != sha1BlockSize - lengthSize) padded.add({"\0", 1});
    padded.add(bigEndian(8 * length_, lengthSize));

    std::string bytes;
    for (const std::uint32_t word : padded.state_) bytes += bigEndian(word, 4);
    return bytes;
}

void Sha1::processBlock() {
    std::array<std::uint32_t, 80> words{};
    for (std::size_t at = 0; at < sha1BlockSize; ++at) {
        words[at / 4] = words[at / 4] << 8 | static_cast<unsigned char>(block_[at]);
    }
    for (std::size_t at = 16; at < words.size(); ++at) {
        words[at] = std::rotl(words[at - 3] ^ words[at - 8] ^ words[at - 14] ^ words[at - 16], 1);
    }
    std::array<std::uint32_t, 5> mixed = state_;
    for (std::size_t round = 0; round < words.size(); ++round) {
        const auto [a, b, c, d, e] = mixed;
        mixed = {std::rotl(a, 5) + sha1Mix(round, b, c, d) + e + words[round], a, std::rotl(b, 30), c, d};
    }
    for (std::size_t at = 0; at < state_.size(); ++at) state_[at] += mixed[at];
    block_.clear();
}

}  // namespace minesweeper
