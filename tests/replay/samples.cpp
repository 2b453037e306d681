#include "replay/samples.hpp"

#include <fmt/format.h>

#include <cmath>

#include "replay/formats/bytes.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

/// 2024-02-29 at 12:30:15.
constexpr std::int64_t sampleSecond = 1'709'209'815;

/// From 0: move, then the press and release of the left, right and middle button.
int numberOf(MouseAction action) { return static_cast<int>(action); }

struct ButtonState {
    SampleEvent event;
    int left = 0;
    int right = 0;
    int middle = 0;
};

std::vector<ButtonState> sampleStates() {
    std::vector<ButtonState> states;
    ButtonState state;
    for (const SampleEvent& event : sampleEvents()) {
        state.event = event;
        const int number = numberOf(event.action);
        if (number > 0) (number <= 2 ? state.left : number <= 4 ? state.right : state.middle) = number % 2;
        states.push_back(state);
    }
    return states;
}

std::string shuffledBits(std::uint64_t plain, int size, int key) {
    const double a = std::sqrt(key);
    const double b = std::sqrt(key + 1000);
    std::string digits;
    for (const double value :
         {std::cos(std::sqrt(a + 1000) + 1000), std::sin(std::sqrt(b)), std::cos(std::sqrt(a + 1000)),
          std::sin(std::sqrt(a) + 1000), std::cos(std::sqrt(b + 1000)), std::sin(std::sqrt(b + 1000))}) {
        digits += fmt::format("{:.8f}", std::abs(value)).substr(2);
    }
    std::string bytes(size, '\0');
    for (char digit = '0'; digit <= '9'; ++digit) {
        for (int place = 0; place < 8 * size; ++place) {
            if (digits[place] != digit) continue;
            bytes[place / 8] = static_cast<char>(bytes[place / 8] | (plain & 1) << place % 8);
            plain >>= 1;
        }
    }
    return bytes;
}

std::string rmvEvents(int version) {
    ByteWriter out;
    if (version == 1) out.u8(0).u32(77);
    const std::vector<SampleEvent> events = sampleEvents();
    for (const SampleEvent& event : std::span(events).subspan(1)) {
        if (version == 2 && (event.action == MouseAction::RightPress || event.action == MouseAction::RightRelease))
            continue;
        const Point at = version == 1 ? Point{event.at.x + 12, event.at.y + 56} : Point{2 * event.at.x, 2 * event.at.y};
        out.u8(numberOf(event.action) + 1).u24(event.milliseconds).u8(0).i16(at.x).i16(at.y);
        if (version == 2 && event.milliseconds == 0) out.u8(28).u8(10).u8(0x87);
        out.u8(18).u8(4).u8(1);
    }
    return out.u8(16).u24(2340).put("extra").bytes();
}

}  // namespace

Layout sampleLayout() { return layoutFrom({"*....", "..*..", "....."}); }

std::vector<SampleEvent> sampleEvents() {
    return {{0, MouseAction::LeftPress, {72, 24}},        {0, MouseAction::LeftRelease, {72, 24}},
            {500, MouseAction::Move, {40, 24}},           {500, MouseAction::RightPress, {40, 24}},
            {550, MouseAction::RightRelease, {40, 24}},   {1000, MouseAction::MiddlePress, {56, 24}},
            {1050, MouseAction::MiddleRelease, {56, 24}}, {1500, MouseAction::LeftPress, {8, 44}},
            {1550, MouseAction::LeftRelease, {8, 44}},    {2000, MouseAction::LeftPress, {23, 8}},
            {2340, MouseAction::LeftRelease, {23, 8}}};
}

std::string evfStart(int version, int mode) {
    ByteWriter out;
    out.u8(version).u8(version == 4 ? 0x88 : 0x80);
    if (version >= 3) out.u8(0);
    out.u8(3).u8(5).u16(2).u8(16).u16(mode).u16(5);
    if (version == 4) {
        out.u32(2340).put("CN").u64(sampleSecond * 1'000'000).u64(0).text("program").text("converter").text("gbk");
        out.text(sampleName).text("token").text("id").u16(3).put("abc");
    } else {
        out.u24(2340).text("program").text(sampleNameInGbk).text("token").text("id");
        out.text(std::to_string(sampleSecond * 1'000'000)).text("0").text("China");
        if (version >= 2) out.text("device");
    }
    return out.u8(0x81).u8(0).bytes();
}

std::string sampleEvf(int version) {
    ByteWriter out;
    out.put(evfStart(version));
    if (version < 4) {
        for (const SampleEvent& event : sampleEvents()) {
            out.u8(numberOf(event.action) + 1).u24(event.milliseconds + 70).u16(event.at.x).u16(event.at.y);
        }
        return (version % 2 == 0 ? out.u8(255) : out.u8(0).put(std::string(32, 'c'))).bytes();
    }
    out.u16(2).text("number").text("word");
    SampleEvent last{};
    for (const SampleEvent& event : sampleEvents()) {
        int gap = event.milliseconds - last.milliseconds;
        if (gap > 255) {
            out.u8(255).u16(gap - 10).u8(105).u8(1).u16(0).u8(200).u8(2).u16(10000).u64(0);
            out.u8(201).u8(3).u16(10001).text("value");
            gap = 4;
        }
        out.u8(numberOf(event.action) + 1).u8(gap).i16(event.at.x - last.at.x).i16(event.at.y - last.at.y);
        last = event;
    }
    return out.u8(0).u16(4).put("csum").bytes();
}

std::string sampleAvf() {
    ByteWriter out;
    out.u8(52).put("????").u8(6).u8(4).u8(2).u16(2).u8(1).u8(1).u8(2).u8(3).put("[0|filler");
    out.u8(127).put("?[3|W5H3M2|29.2.2024.12:30:15:7000|29.12:30:17:3400|B5T3,34]???");
    constexpr std::array codes{1, 3, 21, 9, 145, 33, 193};
    for (const SampleEvent& event : sampleEvents()) {
        out.u8(codes.at(numberOf(event.action))).u8(0).u8(event.milliseconds / 1000 + 1).u8(event.at.x);
        out.u8(event.milliseconds % 1000 / 10).u8(0).u8(0).u8(event.at.y);
    }
    out.u64(0).put("12cs=0123456\r89abcdef\rRealTime: 2.34\rSkin: 1\r").put(sampleNameInGbk);
    return out.put("\rMinesweeper").bytes();
}

std::string sampleRmv(int version, int mode) {
    const bool isOld = version == 1;
    const std::string& name = isOld ? sampleNameInGbk : sampleName;
    const std::vector<std::string> sections{
        isOld ? "\nLEVEL:custom#\n" : "",
        "program",
        ByteWriter()
            .u16(4)
            .u8(std::ssize(name))
            .put(name)
            .u8(4)
            .put("nick")
            .u8(7)
            .put("Austria")
            .u8(3)
            .put("cup")
            .bytes(),
        ByteWriter().u32(sampleSecond).u8(5).u8(3).u16(2).u8(2).u8(1).u8(0).u8(0).bytes(),
        isOld ? "" : ByteWriter().u16(1).u8(2).u8(1).bytes(),
        ByteWriter().u8(0).u8(0).u8(mode).u8(3).u8(5).u8(0).u8(32).u8(99).bytes().substr(0, isOld ? 4 : 8),
        isOld ? "" : ByteWriter().u16(1).u8(1).put("k").u8(1).put("v").bytes(),
    };
    const std::string events = rmvEvents(version);
    ByteWriter out;
    out.put("*rmv").u16(version).put(isOld ? "" : "\x01\x05").u32(0);
    for (const std::string& section : std::span(sections).subspan(isOld ? 0 : 1, 6)) out.u16(std::ssize(section));
    out.u32(std::ssize(events)).u16(4);
    for (const std::string& section : sections) out.put(section);
    return out.put(events).put("csum").bytes();
}

std::string sampleMvf(char kind) {
    const bool isNew = kind == '6' || kind == '7';
    std::string start(kind == 0 ? 7 : isNew ? 71 : 74, '\0');
    if (kind != 0) start.replace(0, 2, "\x11\x4D")[27] = kind;
    constexpr int key = 4321;
    ByteWriter out;
    out.put(start).u8(2).u8(29).u16(2024).u8(12).u8(30).u8(15).u8(4).u8(1).put(std::string(isNew ? 3 : 13, '\0'));
    out.u8(0).u8(5).u8(3).u16(2).u8(1).u8(1).u8(3).u8(2).u8(4).put(sampleNameInGbk);
    out.u16(key).u24(std::ssize(sampleEvents()));
    for (const ButtonState& state : sampleStates()) {
        const std::uint64_t x = state.event.at.x;
        const std::uint64_t y = state.event.at.y;
        const std::uint64_t time = state.event.milliseconds;
        const std::uint64_t rest =
            isNew ? (y + 32) | (x + 32) << 11 | time << 22 : y | x << 9 | time % 1000 / 10 << 18 | time / 1000 << 25;
        out.put(shuffledBits(state.right | state.middle << 1 | state.left << 2 | rest << 3, isNew ? 6 : 5, key));
    }
    return out.bytes();
}

std::string sampleOldMvf(int trailerSize) {
    ByteWriter out;
    out.u8(5).u8(3).u16(2).u8(0).u8(0).u8(2).u8(1).u8(0).u8(0);
    std::vector<ButtonState> states = sampleStates();
    states.back().left = 1;  // The last release is never recorded.
    for (const ButtonState& state : states) {
        out.u8(state.event.milliseconds / 1000).u8(state.event.milliseconds % 1000 / 10);
        out.u8(state.left | state.middle << 1 | state.right << 2).u16(state.event.at.x).u16(state.event.at.y).u8(0);
    }
    out.u64(0).u16(2).u8(34);
    if (trailerSize > 13) out.put(sampleNameInGbk).put(std::string(96, ' '));
    return out.put(trailerSize == 125 ? std::string(22, 'c') : "0123456789").bytes();
}

std::string rawvfStart(const std::string& settings) {
    return "RawVF_Version: Rev6.1\nPlayer: " + sampleNameInGbk +
           "\nTimestamp: 2024-02-29T20:30:15+08:00\nWidth: 5\nHeight: 3\nMines: 2\n" + settings +
           "Board:\n*0000\n00*00\n00000\nEvents:\n";
}

std::string sampleRawvf() {
    constexpr std::array names{"mv", "lc", "lr", "rc", "rr", "mc", "mr"};
    std::string text = rawvfStart() + "-0.35 mv (-4 3) ()\n0.00 start\n";
    for (const SampleEvent& event : sampleEvents()) {
        text += fmt::format("{}.{:02} {} 9 9 ({} {}) (l)\npressed 1 1\n", event.milliseconds / 1000,
                            event.milliseconds % 1000 / 10, names.at(numberOf(event.action)), event.at.x, event.at.y);
    }
    return text + "2.34 won\n";
}

std::vector<Sample> allSamples() {
    std::vector<Sample> samples{{"AVF", FileFormat::Avf, sampleAvf()}, {"RAWVF", FileFormat::Rawvf, sampleRawvf()}};
    for (const int version : {0, 1, 2, 3, 4})
        samples.push_back({fmt::format("EVF {}", version), FileFormat::Evf, sampleEvf(version)});
    for (const int version : {1, 2})
        samples.push_back({fmt::format("RMV {}", version), FileFormat::Rmv, sampleRmv(version)});
    for (const char kind : {'5', '6', '7', '8', '\0'}) {
        samples.push_back({fmt::format("MVF kind {}", int{kind}), FileFormat::Mvf, sampleMvf(kind)});
    }
    for (const int size : {125, 113, 13})
        samples.push_back({fmt::format("MVF trailer {}", size), FileFormat::Mvf, sampleOldMvf(size)});
    return samples;
}

}  // namespace minesweeper
