#include "store/sqlite/checksum.hpp"

#include <array>
#include <bit>
#include <cmath>

namespace minesweeper::store {

// SQLite stores a whole real as an integer, so the two must give the same checksum.
void Checksum::addReal(double number) {
    constexpr double largestExact = 9e15;
    if (std::abs(number) < largestExact && std::trunc(number) == number) {
        addInteger(static_cast<std::int64_t>(number));
    } else {
        addTagged('r', std::bit_cast<std::uint64_t>(number));
    }
}

void Checksum::add(const Value& value) {
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        addInteger(*integer);
    } else if (const auto* const real = std::get_if<double>(&value)) {
        addReal(*real);
    } else if (const auto* const text = std::get_if<std::string>(&value)) {
        addText(*text);
    } else if (const auto* const blob = std::get_if<BlobValue>(&value)) {
        addBlob(blob->bytes);
    } else {
        addNull();
    }
}

void Checksum::addTagged(char tag, std::uint64_t number) {
    std::array<char, 9> bytes{tag};
    for (std::size_t at = 1; at < bytes.size(); ++at, number >>= 8) bytes[at] = static_cast<char>(number & 0xFF);
    hash_ = fnv1a({bytes.data(), bytes.size()}, hash_);
}

void Checksum::addBytes(char tag, std::string_view bytes) {
    addTagged(tag, bytes.size());
    hash_ = fnv1a(bytes, hash_);
}

}  // namespace minesweeper::store
