#include "settings/storage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <sstream>

#include "coach/course/course.hpp"
#include "view/key_names.hpp"

namespace minesweeper::settings {
namespace {

// A codec turns one kind of value into text and back. Its `read` refuses a wrong text.

template <const auto& names>
struct ByName {
    static std::string write(auto value) { return std::string(named(names, value).name); }
    static auto read(std::string_view text) { return parseName(names, text); }
};

template <int lowest, int highest>
struct InRange {
    static std::string write(int value) { return std::to_string(value); }
    static int read(std::string_view text) { return parseInRange(text, {}, lowest, highest); }
};

struct AsSwitch {
    static std::string write(bool value) { return value ? "1" : "0"; }
    static bool read(std::string_view text) { return InRange<0, 1>::read(text) == 1; }
};

struct AsText {
    static std::string write(const std::string& value) { return value; }
    static std::string read(std::string_view text) { return std::string(text); }
};

struct AsName : AsText {
    static std::string read(std::string_view text) { return asName(text); }
};

struct AsWords {
    static std::string write(const std::set<std::string>& words) { return fmt::format("{}", fmt::join(words, " ")); }
    static std::set<std::string> read(std::string_view text) {
        std::istringstream words{std::string(text)};
        return {std::istream_iterator<std::string>(words), std::istream_iterator<std::string>()};
    }
};

struct AsLanguage {
    static std::string write(wording::Language value) { return std::string(value.code); }
    static wording::Language read(std::string_view text) { return wording::parseLanguage(text); }
};

struct AsDifficulty {
    static std::string write(Difficulty value) { return toText(value); }
    static Difficulty read(std::string_view text) { return parseDifficulty(text); }
};

struct AsBoards {
    static std::string write(const std::vector<SavedBoard>& boards) { return toText(boards); }
    static std::vector<SavedBoard> read(std::string_view text) { return parseSavedBoards(text); }
};

struct AsPlace {
    static std::string write(WindowPlace place) {
        return fmt::format("{} {} {} {}", place.x, place.y, place.width, place.height);
    }
    static WindowPlace read(std::string_view text) {
        WindowPlace place;
        std::istringstream(std::string(text)) >> place.x >> place.y >> place.width >> place.height;
        constexpr int farthest = 100'000;
        const auto [least, most] = std::minmax({place.x, place.y, place.width, place.height});
        if (place.width <= 0 || place.height <= 0 || least < -farthest || most > farthest) throw UserError(text);
        return place;
    }
};

/// Such as "up=w restart=space".
struct AsKeys {
    static std::string write(const view::KeyMap& keys) {
        std::string text;
        for (const Named<view::Action>& action : view::rebindableActions) {
            text += fmt::format("{}={} ", action.name, view::nameOf(keys.keyOf(action.value)));
        }
        return std::string(trimmed(text));
    }
    static view::KeyMap read(std::string_view text) {
        view::KeyMap keys;
        std::istringstream bindings{std::string(text)};
        for (std::string binding; bindings >> binding;) {
            const std::size_t equals = binding.find('=');
            if (equals == std::string::npos) throw UserError(text);
            const std::optional<view::Key> key = view::keyNamed(binding.substr(equals + 1));
            if (!key || !view::KeyMap::canBind(*key)) throw UserError(text);
            keys.bind(parseName(view::rebindableActions, binding.substr(0, equals)), *key);
        }
        return keys;
    }
};

template <typename Codec>
struct IfSet : Codec {
    static std::string write(const auto& value) { return value ? Codec::write(*value) : ""; }
    static auto read(std::string_view text) -> std::optional<decltype(Codec::read(text))> {
        if (text.empty()) return std::nullopt;
        return Codec::read(text);
    }
};

/// The names are in players' databases, so they never change.
void forEachSetting(const auto& visit) {
    visit("language", &Settings::language, IfSet<AsLanguage>{});
    visit("difficulty", &Settings::lastDifficulty, IfSet<AsDifficulty>{});
    visit(store::playerNameSetting, &Settings::playerName, AsName{});
    visit("custom", &Settings::custom, AsDifficulty{});
    visit(store::savedBoardsSetting, &Settings::savedBoards, AsBoards{});
    visit("rules", &Settings::rules, ByName<dealing::rulesNames>{});
    visit("grade", &Settings::grade, IfSet<ByName<dealing::gradeNames>>{});
    visit("first-click", &Settings::firstClick, ByName<dealing::firstClickNames>{});
    visit("plain-digits", &Settings::plainDigits, AsSwitch{});
    visit("question-marks", &Settings::questionMarks, AsSwitch{});
    visit("chord-on-click", &Settings::chordOnClick, AsSwitch{});
    visit("hold-time", &Settings::holdMilliseconds, InRange<shortestHold, longestHold>{});
    visit("end-figures", &Settings::showsFigures, AsSwitch{});
    visit("live-counters", &Settings::liveCounters, AsSwitch{});
    visit("hide-clock", &Settings::hideClock, AsSwitch{});
    visit("dim-finished", &Settings::dimFinished, AsSwitch{});
    visit("no-flags", &Settings::noFlags, AsSwitch{});
    visit("swap-buttons", &Settings::swapButtons, AsSwitch{});
    visit("flag-on-click", &Settings::flagOnClick, AsSwitch{});
    visit("obvious-moves", &Settings::playsObviousMoves, AsSwitch{});
    visit("restart-after-loss", &Settings::restartAfterLoss, AsSwitch{});
    visit("keys", &Settings::keys, AsKeys{});
    visit("fixed-cells", &Settings::fixedCells, AsSwitch{});
    visit("cell-pixels", &Settings::cellPixels, InRange<smallestFixedCell, largestFixedCell>{});
    visit("classic-skin", &Settings::classicSkin, AsSwitch{});
    visit("before-speed-setup", &Settings::beforeSpeedSetup, InRange<0, 7>{});
    visit("site-address", &Settings::siteAddress, AsText{});
    visit("theme", &Settings::theme, ByName<themeNames>{});
    visit("interface-size", &Settings::interfacePercent, InRange<smallestInterface, largestInterface>{});
    visit("volume", &Settings::volumePercent, InRange<0, 100>{});
    visit("animations", &Settings::animations, AsSwitch{});
    visit(store::masteredLessonsSetting, &Settings::mastered, AsWords{});
    visit("last-folder", &Settings::lastFolder, AsText{});
    visit("fullscreen", &Settings::fullscreen, AsSwitch{});
    visit("window", &Settings::window, IfSet<AsPlace>{});
}

void saveChange(store::Store& store, std::string_view name, const std::string& before, const std::string& after) {
    if (!store::isListSetting(name)) {
        store.write(std::string(name),
                    [name, after](store::Database& database) { store::saveSetting(database, name, after); });
        return;
    }
    // Each change of a list counts, so none may take the place of another that is still waiting.
    store.write(fmt::format("{} from {} to {}", name, before, after), [name, before, after](store::Database& database) {
        store::changeListSetting(database, name, before, after);
    });
}

}  // namespace

std::vector<std::string> readSettings(const store::SettingTexts& texts, Settings& settings) {
    std::vector<std::string> wrong;
    forEachSetting([&](std::string_view name, auto member, auto codec) {
        const auto found = texts.find(name);
        try {
            if (found != texts.end()) settings.*member = codec.read(found->second);
        } catch (const UserError&) {
            wrong.emplace_back(name);
        }
    });
    return wrong;
}

void saveChangedSettings(store::Store& store, const Settings& before, const Settings& after) {
    forEachSetting([&](std::string_view name, auto member, auto codec) {
        if (before.*member == after.*member) return;
        saveChange(store, name, codec.write(before.*member), codec.write(after.*member));
    });
}

}  // namespace minesweeper::settings
