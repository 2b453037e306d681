#include "platform/encoding.hpp"

#include <gmock/gmock.h>

#include "engine/text.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

using namespace std::string_literals;

TEST(LegacyText, IsTriedAsUtf8ThenGb18030ThenWindows1252) {
    EXPECT_EQ(decodeLegacyText("扫雷 é"), "扫雷 é");
    EXPECT_EQ(decodeLegacyText("\xC9\xA8\xC0\xD7"), "扫雷");
#ifndef _WIN32  // Wine 8 has only the two-byte characters of GB18030.
    EXPECT_EQ(decodeLegacyText("\x94\x39\xFC\x36"), "😀");
#endif
    EXPECT_EQ(decodeLegacyText("\x80 Andr\xE9"), "€ André");
}

TEST(LegacyText, KeepsWesternAndChineseNames) {
    EXPECT_EQ(decodeLegacyText("J\xF6rg M\xFCller"), "Jörg Müller");
    EXPECT_EQ(decodeLegacyText("\xC9ric"), "Éric");
    EXPECT_EQ(decodeLegacyText("BJ\xD6RN"), "BJÖRN");
    EXPECT_EQ(decodeLegacyText("Wang \xCD\xF5x"), "Wang 王x");
    // In these two, the second byte of a character is an ASCII letter.
    EXPECT_EQ(decodeLegacyText("\xCD\xF5\xAB\x68"), "王玥");
    EXPECT_EQ(decodeLegacyText("\xD6\xEC\xE9\x46"), "朱镕");
}

TEST(LegacyText, IsUtf8WhateverTheBytes) {
    for (int byte = 0; byte < 256; ++byte) {
        EXPECT_TRUE(isUtf8(decodeLegacyText({"a\x81"s + static_cast<char>(byte)}))) << byte;
    }
}

TEST(TextFile, MayBeUtf16OrHaveAByteOrderMark) {
    EXPECT_EQ(decodeTextFile("\xEF\xBB\xBF*."), "*.");
    EXPECT_EQ(decodeTextFile("\xFF\xFE*\0\x6B\x62"s), "*扫");
    EXPECT_EQ(decodeTextFile("\xFE\xFF\0*\xD8\x3D\xDE\x00"s), "*😀");
    EXPECT_EQ(decodeTextFile("*\0.\0"s), "*.");
    EXPECT_EQ(decodeTextFile("\xFF\xFE\x3D\xD8*\0."s), "\uFFFD*");
    EXPECT_EQ(decodeTextFile("\xFF\xFE\x00\xDE\x3D\xD8\x00\xDE\x3D\xD8"s), "\uFFFD😀\uFFFD");
}

}  // namespace
}  // namespace minesweeper
