#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/message.hpp"

namespace minesweeper::replay {

// Bits go into bytes from the highest down. A number is written in the exponential Golomb code of some order, in which
// one below 2 to that power takes a bit more than the order, and each doubling after that takes two more.

class BitWriter {
public:
    void writeBits(std::uint64_t value, int count) {
        for (int bit = count - 1; bit >= 0; --bit, ++size_) {
            if (size_ % 8 == 0) bytes_ += '\0';
            bytes_.back() = static_cast<char>(bytes_.back() | static_cast<int>((value >> bit & 1) << (7 - size_ % 8)));
        }
    }
    void writeFlag(bool isSet) { writeBits(isSet ? 1 : 0, 1); }
    void writeNumber(std::int64_t value, int order) {
        const std::uint64_t shifted = static_cast<std::uint64_t>(value) + (std::uint64_t{1} << order);
        const auto width = static_cast<int>(std::bit_width(shifted));
        writeBits(0, width - 1 - order);
        writeBits(shifted, width);
    }
    /// Writes 0, -1, 1, -2 and so on as 0, 1, 2, 3.
    void writeSigned(int value, int order) { writeNumber(value < 0 ? -2 * value - 1 : 2 * value, order); }

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
    std::size_t size_ = 0;
};

/// Throws UserError with the message `fault` past the end, and for a number that is out of range.
class BitReader {
public:
    BitReader(std::string_view bytes, TextKey fault) : bytes_(bytes), fault_(fault) {}

    [[nodiscard]] std::int64_t bitsLeft() const { return static_cast<std::int64_t>(8 * bytes_.size() - at_); }
    void require(bool isSound) const {
        if (!isSound) throwUserError(fault_);
    }

    [[nodiscard]] std::int64_t readBits(int count) {
        require(count <= bitsLeft());
        std::int64_t value = 0;
        for (; count > 0; --count, ++at_)
            value = value << 1 | (static_cast<unsigned char>(bytes_[at_ / 8]) >> (7 - at_ % 8) & 1);
        return value;
    }
    [[nodiscard]] bool readFlag() { return readBits(1) != 0; }
    [[nodiscard]] std::int64_t readNumber(int order, std::int64_t most) {
        int width = order;
        while (!readFlag()) require(++width < 48);
        const std::int64_t value = (std::int64_t{1} << width | readBits(width)) - (std::int64_t{1} << order);
        require(value <= most);
        return value;
    }
    [[nodiscard]] int readCount(int order, std::int64_t most) { return static_cast<int>(readNumber(order, most)); }
    [[nodiscard]] int readSigned(int order, int most) {
        const int folded = readCount(order, std::int64_t{2} * most);
        return folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
    }

private:
    std::string_view bytes_;
    TextKey fault_;
    std::size_t at_ = 0;
};

}  // namespace minesweeper::replay
