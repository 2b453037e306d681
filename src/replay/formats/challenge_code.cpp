#include "replay/formats/challenge_code.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "engine/message.hpp"
#include "engine/notation/sha1.hpp"
#include "engine/text.hpp"

namespace minesweeper::replay {
namespace {

constexpr std::string_view base62Digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::string_view codePrefix = "MSC";
constexpr char codeVersion = '1';
/// The prefix, the version, two digits of length, and a check of those.
constexpr std::size_t codeHeadLength = 7;
constexpr std::size_t codeCheckLength = 6;
constexpr std::size_t bytesInAGroup = 8;

/// A group of eight bytes takes 11 digits, and a shorter one at the end as few as hold it.
constexpr std::size_t digitsForBytes(std::size_t count) { return (count * 11 + 7) / 8; }

std::string toBase62(std::uint64_t number, std::size_t length) {
    std::string digits(length, '0');
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, number /= 62)
        *digit = base62Digits[number % 62];
    return digits;
}

std::uint64_t fromBase62(std::string_view digits) {
    std::uint64_t number = 0;
    for (const char digit : digits) number = number * 62 + base62Digits.find(digit);
    return number;
}

std::uint64_t numberOfBytes(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

std::string checkValueOf(std::string_view text) {
    Sha1 hash;
    hash.add(text);
    return toBase62(numberOfBytes(hash.digest().substr(0, 8)), codeCheckLength);
}

char checkDigitOf(std::string_view versionAndLength) {
    std::size_t sum = 0;
    for (const char digit : versionAndLength) sum = 3 * sum + base62Digits.find(digit);
    return base62Digits[sum % 62];
}

bool isBase62(char character) { return base62Digits.find(character) != std::string_view::npos; }

bool hasSoundHead(std::string_view code) {
    return code.size() >= codeHeadLength && code.starts_with(codePrefix) &&
           std::ranges::all_of(code.substr(0, codeHeadLength), isBase62) && code[6] == checkDigitOf(code.substr(3, 3));
}

}  // namespace

std::optional<std::string> toChallengeCode(std::string_view bytes) {
    std::string body;
    for (; !bytes.empty() && body.size() < longestChallengeCode;
         bytes.remove_prefix(std::min(bytes.size(), bytesInAGroup))) {
        const std::string_view group = bytes.substr(0, bytesInAGroup);
        body += toBase62(numberOfBytes(group), digitsForBytes(group.size()));
    }
    const std::size_t length = codeHeadLength + body.size() + codeCheckLength;
    if (length > longestChallengeCode) return std::nullopt;
    const std::string versionAndLength = codeVersion + toBase62(length, 2);
    const std::string code = std::string(codePrefix) + versionAndLength + checkDigitOf(versionAndLength) + body;
    return code + checkValueOf(code);
}

std::optional<std::size_t> findChallengeCode(std::string_view text) {
    for (const std::string_view marker : {"#c=", "%23c%3D", "%23c="}) {
        // At the start of a line that may be a comment.
        if (const std::size_t at = text.find(marker, 1); at != std::string_view::npos) return at + marker.size();
    }
    for (std::size_t at = text.find(codePrefix); at != std::string_view::npos; at = text.find(codePrefix, at + 1)) {
        if (at > 0 && isBase62(text[at - 1])) continue;
        std::string_view rest = text.substr(at);
        const std::string_view word = readWhile(base62Digits, rest);
        constexpr std::size_t longerThanWords = 24;
        if (hasSoundHead(word) || word.size() >= longerThanWords) return at;
    }
    return std::nullopt;
}

std::string bytesOfChallengeCode(std::string_view text) {
    std::string_view rest = text;
    const std::string_view word = readWhile(base62Digits, rest);
    std::string code;
    std::ranges::copy_if(text.substr(0, 4 * longestChallengeCode), std::back_inserter(code), isBase62);
    if (!hasSoundHead(code))
        throwUserError(word.size() < codeHeadLength ? "challenge.cut_short"_text : "challenge.changed"_text);

    const auto length = static_cast<std::size_t>(fromBase62(code.substr(4, 2)));
    if (length < codeHeadLength + codeCheckLength) throwUserError("challenge.changed"_text);
    const std::string_view checked = std::string_view(code).substr(0, length - codeCheckLength);
    if (code.size() < length || code.substr(checked.size(), codeCheckLength) != checkValueOf(checked)) {
        // A character that has become a sign leaves the code as long as it was.
        const bool isWhole = std::min(text.find_first_of(" \t\r\n"), text.size()) >= length;
        throwUserError(isWhole ? "challenge.changed"_text : "challenge.cut_short"_text);
    }
    if (code[codePrefix.size()] != codeVersion) throwUserError("challenge.newer"_text);

    std::string bytes;
    for (std::string_view body = checked.substr(codeHeadLength); !body.empty();) {
        const std::string_view group = body.substr(0, digitsForBytes(bytesInAGroup));
        body.remove_prefix(group.size());
        const std::uint64_t number = fromBase62(group);
        for (std::size_t left = group.size() * 8 / 11; left-- > 0;) bytes += static_cast<char>(number >> 8 * left);
    }
    return bytes;
}

}  // namespace minesweeper::replay
