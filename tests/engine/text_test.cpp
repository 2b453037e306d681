#include "engine/text.hpp"

#include <gtest/gtest.h>

#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

TEST(Utf8, DecodesWhatItEncodes) {
    using namespace std::string_literals;
    const std::u32string characters = U"\0aé扫💣\U0010FFFF"s;
    EXPECT_EQ(toUtf8(characters), "\0aé扫💣\U0010FFFF"s);
    EXPECT_TRUE(decodeUtf8(toUtf8(characters)) == characters);
}

TEST(Utf8, ReplacesEachInvalidByte) {
    EXPECT_EQ(toUtf8(decodeUtf8("\xC0\xAF!")), "\uFFFD\uFFFD!");                    // Overlong.
    EXPECT_EQ(toUtf8(decodeUtf8("\xED\xA0\x80")), "\uFFFD\uFFFD\uFFFD");            // A surrogate.
    EXPECT_EQ(toUtf8(decodeUtf8("\xF4\x90\x80\x80")), "\uFFFD\uFFFD\uFFFD\uFFFD");  // Past U+10FFFF.
    EXPECT_EQ(toUtf8(decodeUtf8("!\xE6\x89")), "!\uFFFD\uFFFD");                    // Cut short.
}

TEST(Utf8, ComposesALetterWithItsMark) {
    EXPECT_EQ(toNfc("Andre\u0301"), "Andr\u00E9");
    EXPECT_EQ(toNfc("x\u0301"), "x\u0301");
    EXPECT_EQ(toNfc("\xFF"), "\xFF");
}

}  // namespace
}  // namespace minesweeper
