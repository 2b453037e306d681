#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/message.hpp"

namespace minesweeper::replay {

/// Reads the big-endian fields of a binary file in order. Throws UserError on an attempt to read past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] int readU8() { return static_cast<int>(readNumber(1)); }
    [[nodiscard]] int readU16() { return static_cast<int>(readNumber(2)); }
    [[nodiscard]] int readI16() { return static_cast<std::int16_t>(readNumber(2)); }
    [[nodiscard]] int readU24() { return static_cast<int>(readNumber(3)); }
    [[nodiscard]] std::uint32_t readU32() { return static_cast<std::uint32_t>(readNumber(4)); }
    [[nodiscard]] std::uint64_t readU64() { return readNumber(8); }
    [[nodiscard]] std::string_view readBytes(std::size_t count);
    /// Reads up to and including the next `end`, and returns the bytes before it.
    [[nodiscard]] std::string_view readUntil(std::string_view end);
    /// Reads a string that ends in a zero byte.
    [[nodiscard]] std::string_view readCString() { return readUntil({"\0", 1}); }

    void skip(std::size_t count) { (void)readBytes(count); }
    void skipCStrings(int count);
    void seek(std::size_t offset);

    [[nodiscard]] std::size_t offset() const { return offset_; }
    /// Returns all unread bytes.
    [[nodiscard]] std::string_view peekRest() const { return bytes_.substr(offset_); }
    /// Returns the offset of the field that was read last, for error messages.
    [[nodiscard]] std::size_t lastField() const { return lastField_; }

private:
    [[nodiscard]] std::uint64_t readNumber(std::size_t size);
    [[noreturn]] void throwTruncated();

    std::string_view bytes_;
    std::size_t offset_ = 0;
    std::size_t lastField_ = 0;
};

/// Runs `read` on a reader of `bytes`, and adds the byte offset to any UserError that it throws.
template <typename Read>
[[nodiscard]] auto withByteReader(std::string_view bytes, Read read) {
    ByteReader in(bytes);
    try {
        return read(in);
    } catch (const UserError& error) {
        throwUserError("error.at_byte"_text, in.lastField(), error.reason());
    }
}

/// Builds a binary file from big-endian fields. Each number must fit its field.
class ByteWriter {
public:
    ByteWriter& u8(std::int64_t value) { return number(value, 1); }
    ByteWriter& u16(std::int64_t value) { return number(value, 2); }
    ByteWriter& i16(std::int64_t value) { return number(value, 2); }
    ByteWriter& u24(std::int64_t value) { return number(value, 3); }
    ByteWriter& u32(std::int64_t value) { return number(value, 4); }
    ByteWriter& u64(std::int64_t value) { return number(value, 8); }
    ByteWriter& put(std::string_view bytes);
    /// Appends `text` and a zero byte.
    ByteWriter& text(std::string_view text) { return put(text).u8(0); }

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    ByteWriter& number(std::int64_t value, int size);

    std::string bytes_;
};

}  // namespace minesweeper::replay
