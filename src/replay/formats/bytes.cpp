#include "replay/formats/bytes.hpp"

namespace minesweeper::replay {

std::string_view ByteReader::readBytes(std::size_t count) {
    if (count > bytes_.size() - offset_) throwTruncated();
    lastField_ = offset_;
    offset_ += count;
    return bytes_.substr(lastField_, count);
}

std::string_view ByteReader::readUntil(std::string_view end) {
    const std::size_t length = peekRest().find(end);
    if (length == std::string_view::npos) throwTruncated();
    return readBytes(length + end.size()).substr(0, length);
}

void ByteReader::skipCStrings(int count) {
    for (int skipped = 0; skipped < count; ++skipped) (void)readCString();
}

void ByteReader::seek(std::size_t offset) {
    if (offset > bytes_.size()) throwTruncated();
    lastField_ = offset_ = offset;
}

std::uint64_t ByteReader::readNumber(std::size_t size) {
    std::uint64_t value = 0;
    for (const char byte : readBytes(size)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

void ByteReader::throwTruncated() {
    lastField_ = bytes_.size();
    throwUserError("error.cut_short"_text);
}

ByteWriter& ByteWriter::put(std::string_view bytes) {
    bytes_ += bytes;
    return *this;
}

ByteWriter& ByteWriter::number(std::int64_t value, int size) {
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) bytes_ += static_cast<char>(value >> shift);
    return *this;
}

}  // namespace minesweeper::replay
