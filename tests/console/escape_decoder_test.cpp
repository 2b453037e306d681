#include "console/escape_decoder.hpp"

#include <gmock/gmock.h>

#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

using Events = std::vector<TerminalEvent>;

/// The same, whether the bytes come at once or one by one.
Events eventsIn(std::string_view bytes) {
    Events whole;
    Events piecemeal;
    EscapeDecoder decoder;
    decoder.feed(bytes, whole);
    decoder.flush(whole);
    for (const char& byte : bytes) decoder.feed({&byte, 1}, piecemeal);
    decoder.flush(piecemeal);
    EXPECT_EQ(whole, piecemeal);
    return whole;
}

TEST(EscapeDecoder, ReadsABurstOfKeysInOrder) {
    EXPECT_EQ(
        eventsIn("K\x1B[A\x1BOB\x1B[1;2C\x1B"
                 "6\x1BOQ\x1B[[A?\x1B"),
        (Events{KeyPress{.key = keyFor('k'), .typed = U'K'}, KeyPress{Key::Up}, KeyPress{Key::Down},
                KeyPress{Key::Right, Modifier::Shift}, KeyPress{Key::Escape}, KeyPress{keyFor('6')}, KeyPress{Key::F2},
                KeyPress{Key::F1}, KeyPress{keyFor('/'), Modifier::Shift, false, U'?'}, KeyPress{Key::Escape}}));
}

TEST(EscapeDecoder, EscapeAndADigitInOneReadMayBeAlt) {
    Events events;
    EscapeDecoder().feed(
        "\x1B"
        "1",
        events);
    EXPECT_EQ(events, Events{DigitWithEscape{keyFor('1')}});
}

TEST(EscapeDecoder, ReadsTheMouseAndTheTerminalsReports) {
    EXPECT_EQ(eventsIn("\x1B[<0;5;7M\x1B[<2;5;7m\x1B[<35;1;1M\x1B[<65;1;1M\x1B[O\x1B[2;2R\x1B[2;3R"),
              (Events{MouseReport{MouseAction::LeftPress, {4, 6}}, MouseReport{MouseAction::RightRelease, {4, 6}},
                      MouseReport{MouseAction::Move, {0, 0}}, TerminalNotification::WheelDown,
                      TerminalNotification::FocusLost, TerminalNotification::GlyphsAreWide}));
}

TEST(EscapeDecoder, MakesNothingOfWhatItDoesNotKnow) {
    for (const std::string_view bytes :
         {"\x1B[200~never ends k", "\x1B[99;99;99k", "\x1B[1;", "\x1B[<0;5M", "\x1B[Mkkk", "\x1BOk",
          "\x1B]11;rgb:ffff/dddd\a", "\x1BPkk\x1B\\", "\xE6\x89\xFF\x01", "\x1B[[F", "\x1B[?1;2A",
          "\x1B[99999999999999999999999999999999999999999999999~"}) {
        EXPECT_EQ(eventsIn(bytes), Events{}) << printable(bytes);
    }
    EXPECT_EQ(eventsIn("\x1B[12\x1B[200~k\x1B[201~j"), (Events{Pasted{"k"}, KeyPress{keyFor('j')}}));
}

TEST(EscapeDecoder, GivesAPasteWholeAndChineseAsTypedCharacters) {
    EXPECT_EQ(eventsIn("\x1B[200~kkk\x1B[Aj\r\x1B[201~"), Events{Pasted{"kkk\x1B[Aj\r"}});
    EXPECT_EQ(eventsIn("扫\xE9雷"), (Events{KeyPress{.typed = U'扫'}, KeyPress{.typed = U'雷'}}));
}

}  // namespace
}  // namespace minesweeper
