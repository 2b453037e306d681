#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/message.hpp"

namespace minesweeper {

/// Reads the fields of a binary file in turn, highest byte first. It refuses to pass the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] int u8() { return static_cast<int>(number(1)); }
    [[nodiscard]] int u16() { return static_cast<int>(number(2)); }
    [[nodiscard]] int i16() { return static_cast<std::int16_t>(number(2)); }
    [[nodiscard]] int u24() { return static_cast<int>(number(3)); }
    [[nodiscard]] std::uint32_t u32() { return static_cast<std::uint32_t>(number(4)); }
    [[nodiscard]] std::uint64_t u64() { return number(8); }
    [[nodiscard]] std::string_view bytes(std::size_t count);
    /// The bytes before the next `end`, which is passed too.
    [[nodiscard]] std::string_view bytesUntil(std::string_view end);
    /// Text that a zero byte ends.
    [[nodiscard]] std::string_view text() { return bytesUntil({"\0", 1}); }

    void skip(std::size_t count) { (void)bytes(count); }
    void skipTexts(int count);
    void seek(std::size_t offset);

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::string_view rest() const { return bytes_.substr(offset_); }
    /// Where the field last read begins, which is the place to blame.
    [[nodiscard]] std::size_t lastField() const { return lastField_; }

private:
    [[nodiscard]] std::uint64_t number(std::size_t size);
    [[noreturn]] void refuseCutShort();

    std::string_view bytes_;
    std::size_t offset_ = 0;
    std::size_t lastField_ = 0;
};

/// Runs `read` on a reader of `bytes`. If it refuses, says at which byte.
template <typename Read>
[[nodiscard]] auto readingBytes(std::string_view bytes, Read read) {
    ByteReader in(bytes);
    try {
        return read(in);
    } catch (const Refusal& refusal) {
        refuse("error.at_byte"_text, in.lastField(), refusal.reason());
    }
}

/// The counterpart of ByteReader. Each number must fit its field.
class ByteWriter {
public:
    ByteWriter& u8(std::int64_t value) { return number(value, 1); }
    ByteWriter& u16(std::int64_t value) { return number(value, 2); }
    ByteWriter& i16(std::int64_t value) { return number(value, 2); }
    ByteWriter& u24(std::int64_t value) { return number(value, 3); }
    ByteWriter& u32(std::int64_t value) { return number(value, 4); }
    ByteWriter& u64(std::int64_t value) { return number(value, 8); }
    ByteWriter& put(std::string_view bytes);
    ByteWriter& text(std::string_view text) { return put(text).u8(0); }

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    ByteWriter& number(std::int64_t value, int size);

    std::string bytes_;
};

}  // namespace minesweeper
