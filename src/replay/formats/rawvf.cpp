#include "replay/formats/rawvf.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "platform/encoding.hpp"
#include "replay/formats/dates.hpp"
#include "replay/formats/exported_game.hpp"
#include "replay/formats/fields.hpp"
#include "replay/formats/lines.hpp"
#include "replay/formats/modes.hpp"
#include "replay/formats/recording_builder.hpp"
#include "replay/statistics.hpp"

namespace minesweeper::replay {
namespace rawvf {
namespace {

struct NamedAction {
    std::string_view name;
    MouseAction action;
};

constexpr std::array<NamedAction, 8> namedActions{{
    {"mv", MouseAction::Move},
    {"lc", MouseAction::LeftPress},
    {"lr", MouseAction::LeftRelease},
    {"rc", MouseAction::RightPress},
    {"rr", MouseAction::RightRelease},
    {"mc", MouseAction::MiddlePress},
    {"mr", MouseAction::MiddleRelease},
    {"sc", MouseAction::ShiftLeftPress},
}};

struct NamedMode {
    std::string_view name;
    ReplayMode mode;
};

/// The format has fewer names than there are modes. A name is read as the first mode that has it.
constexpr std::array<NamedMode, 11> namedModes{{
    {"Classic", ReplayMode::Standard},
    {"Classic", ReplayMode::Windows7},
    {"UPK", ReplayMode::KnownBoard},
    {"Cheat", ReplayMode::Cheat},
    {"Density", ReplayMode::Density},
    {"NG", ReplayMode::NoGuess},
    {"NG", ReplayMode::StrictNoGuess},
    {"Lucky", ReplayMode::SafeForcedGuess},
    {"Lucky", ReplayMode::StrictForcedGuess},
    {"Lucky", ReplayMode::ForgivingNoGuess},
    {"Lucky", ReplayMode::ForgivingAnyGuess},
}};

/// Written for a mode that has no name. Any name that is not in the table is read as that mode.
constexpr std::string_view otherMode = "Other";

constexpr std::array<std::string_view, 5> variantSwitches{"ElmarTechnique", "NonoMouse", "SuperFlag", "Autoflag",
                                                          "Lawnmower"};
constexpr int mostHeaderLines = 10'000;
/// Keys, settings and the parts of an event are short, so no more than this of them is looked at.
constexpr std::size_t longestPart = 200;

struct Header {
    std::optional<int> width;
    std::optional<int> height;
    std::optional<int> mines;
    std::string program;  ///< These two are not yet decoded.
    std::string player;
    std::optional<std::string> originalEncoding;
    GameFacts facts;
    MouseOptions mouse;
};

std::string plainPart(std::string_view text) { return normaliseInput(trimmed(text).substr(0, longestPart)); }

void checkNoVariant(std::string_view key, std::string_view value) {
    for (const std::string_view name : variantSwitches) {
        if (value == "on" && key == lowerCase(name)) throwUserError("error.variant"_text, name);
    }
    const bool hasSpareLives = key == "lives" && (value == "on" || parseWholeNumber(value).value_or(1) > 1);
    if (hasSpareLives) throwUserError("error.variant"_text, std::string("Lives"));
    if (key == "level" && value == "marathon") throwUserError("error.variant"_text, std::string("Marathon"));
}

ReplayMode modeNamed(std::string_view name) {
    if (name.empty()) return ReplayMode::Standard;
    for (const NamedMode& each : namedModes) {
        if (lowerCase(each.name) == name) return each.mode;
    }
    return ReplayMode::NoRules;
}

std::string_view nameOfMode(ReplayMode mode) {
    const auto found = std::ranges::find(namedModes, mode, &NamedMode::mode);
    return found == namedModes.end() ? otherMode : found->name;
}

void readSetting(Header& header, std::string_view key, std::string_view written) {
    const std::string value = plainPart(written);
    checkNoVariant(key, value);
    if (key == "width") header.width = parseInRange(value, "quantity.width"_text, 1, maxBoardSide);
    if (key == "height") header.height = parseInRange(value, "quantity.height"_text, 1, maxBoardSide);
    if (key == "mines") header.mines = parseInRange(value, "quantity.mines"_text, 1, maxBoardSide * maxBoardSide - 1);
    if (key == "squaresize") header.facts.cellSize = parseInRange(value, "quantity.cell_size"_text, 1, 1000);
    if (key == "program") header.program = written;
    if (key == "player") header.player = written;
    if (key == "originalencoding") header.originalEncoding = decodeName(written);
    if (key == "country") header.facts.country = decodeName(written);
    if (key == "token") header.facts.tournament = decodeName(written);
    if (key == "mode") setMode(header.facts, modeNamed(value));
    if (key == "fair") header.facts.isMarkedUnfair = value == "off";
    if (key == "timestamp") setDate(header.facts, plainPart(platform::decodeLegacyText(written)));
    if (key == "marks" || key == "questionmarks") header.mouse.questionMarks = value == "on";
    if (key == "superclick") header.mouse.leftClickChords = value == "on";
}

int required(std::optional<int> value, std::string_view key) {
    if (!value) throwUserError("error.missing_line"_text, key);
    return *value;
}

/// Up to the line that announces the board.
Header readHeader(LineReader& lines) {
    Header header;
    for (auto line = lines.nextNonBlank(); line && lines.number() <= mostHeaderLines; line = lines.nextNonBlank()) {
        const std::size_t colon = line->find(':');
        if (colon == std::string_view::npos) continue;
        const std::string key = plainPart(line->substr(0, colon));
        if (key == "board") {
            const Grid grid{required(header.width, "Width:"), required(header.height, "Height:")};
            header.facts.difficulty = checkedDifficulty(grid.width, grid.height, required(header.mines, "Mines:"));
            header.facts.source = sourceNamed(header.program);
            setPlayer(header.facts, header.player);
            if (header.facts.source && header.originalEncoding)
                header.facts.source->encoding = *header.originalEncoding;
            return header;
        }
        readSetting(header, key, line->substr(colon + 1));
    }
    throwUserError("error.missing_line"_text, std::string("Board:"));
}

Layout readBoard(LineReader& lines, Difficulty difficulty) {
    CellMap<CellContent> contents(difficulty.grid);
    for (int row = 0; row < difficulty.grid.height; ++row) {
        const std::string cells = withoutBlanks(lines.nextNonBlank().value_or(""));
        if (cells.empty() || cells == "events:") throwUserError("error.too_few_rows"_text, difficulty.grid.height, row);
        if (cells.find_first_not_of("*0") != std::string::npos)
            throwUserError("error.not_a_rawvf_row"_text, excerpt(cells));
        if (std::ssize(cells) != difficulty.grid.width)
            throwUserError("error.row_length"_text, cells.size(), difficulty.grid.width);
        for (int column = 0; column < difficulty.grid.width; ++column) {
            if (cells[column] == '*') contents[{column, row}] = CellContent::Mine;
        }
    }
    Layout layout(contents);
    if (layout.mineCount() != difficulty.mines)
        throwUserError("error.mine_total"_text, difficulty.mines, layout.mineCount());
    return layout;
}

std::string_view readWord(std::string_view& text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(word.size());
    return word;
}

bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

/// Whether normaliseInput would leave it as it is. That holds for all that programs write, and saves a copy of each
/// line.
bool isPlain(std::string_view line) {
    return std::ranges::all_of(line,
                               [](char byte) { return byte >= ' ' && byte <= '~' && (byte < 'A' || byte > 'Z'); });
}

/// Seconds as decimal text. A float would round some of them down a millisecond.
std::optional<FileTime> parseTime(std::string_view word) {
    const bool isNegative = word.starts_with('-');
    if (isNegative) word.remove_prefix(1);
    const std::size_t mark = std::ranges::find_if_not(word, isDigit) - word.begin();
    const std::optional<std::uint64_t> seconds = parseWholeNumber(word.substr(0, mark));
    if (!seconds || (mark < word.size() && word[mark] != '.' && word[mark] != ',')) return std::nullopt;

    constexpr std::uint64_t pastTheLimit = 1'000'000'000;
    FileTime time(std::min(*seconds, pastTheLimit) * 1000);
    int weight = 100;
    for (const char digit : word.substr(std::min(mark + 1, word.size()))) {
        if (!isDigit(digit)) return std::nullopt;
        time += FileTime((digit - '0') * weight);
        weight /= 10;
    }
    return isNegative ? -time : time;
}

std::optional<int> parsePixel(std::string_view word) {
    std::int64_t pixel = 0;
    const char* const end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, pixel);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return static_cast<int>(std::clamp<std::int64_t>(pixel, -maxPointerCoordinate - 1, maxPointerCoordinate + 1));
}

/// The first pair in brackets. The column and row before it are optional, so they are not used.
std::optional<Point> parsePoint(std::string_view rest) {
    const std::size_t open = rest.find('(');
    const std::size_t close = rest.find(')', open);
    if (close == std::string_view::npos) return std::nullopt;
    std::string_view pair = rest.substr(open + 1, close - open - 1);
    const std::optional<int> x = parsePixel(readWord(pair));
    const std::optional<int> y = parsePixel(readWord(pair));
    if (!x || !y || !readWord(pair).empty()) return std::nullopt;
    return Point{*x, *y};
}

/// Only mouse events are read. Other lines, such as a cell's new picture, follow from them.
void readEvent(RecordingBuilder& builder, std::string_view line) {
    std::string retyped;
    std::string_view rest = line.substr(0, longestPart);
    if (!isPlain(rest)) {
        retyped = plainPart(rest);
        rest = retyped;
    }
    if (rest.starts_with("board:")) throwUserError("error.variant"_text, "variant.several_boards"_text);
    const std::optional<FileTime> time = parseTime(readWord(rest));
    const std::string_view name = readWord(rest);
    if (time && name.size() < 2) throwUserError("error.not_an_event"_text, excerpt(line));
    if (name == "mt") builder.switchQuestionMarks();

    const auto named = std::ranges::find(namedActions, name, &NamedAction::name);
    if (named == namedActions.end()) return;
    const std::optional<Point> at = parsePoint(rest);
    if (!time || !at) throwUserError("error.not_an_event"_text, excerpt(line));
    builder.add(*time, named->action, *at);
}

Recording read(LineReader& lines) {
    const Header header = readHeader(lines);
    RecordingBuilder builder(readBoard(lines, header.facts.difficulty), header.facts, header.mouse);
    std::optional<std::string_view> line = lines.nextNonBlank();
    if (line && line->find_first_not_of("*0") == std::string_view::npos) {
        throwUserError("error.too_many_rows"_text, header.facts.difficulty.grid.height);
    }
    for (std::size_t count = 0; line; line = lines.nextNonBlank()) {
        checkEventCount(++count);
        readEvent(builder, *line);
    }
    return builder.finish();
}

std::string_view levelOf(Difficulty difficulty) {
    if (difficulty == classicBeginner) return "Beginner";
    if (difficulty == intermediate) return "Intermediate";
    if (difficulty == expert) return "Expert";
    return "Custom";
}

std::string secondsText(GameTime time) { return fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000); }

std::string headerText(const GameFacts& facts, const ExportedGame& exported) {
    std::string text;
    const auto add = [&](std::string_view key, const auto& value) { text += fmt::format("{}: {}\n", key, value); };
    add("RawVF_Version", "Rev6");
    if (facts.source) {
        add("Program", printable(facts.source->name));
        add("Converter", fmt::format("{} {}", ownProgramName, MINESWEEPER_VERSION));
        add("OriginalEncoding", printable(facts.source->encoding));
    } else {
        add("Program", ownProgramName);
        add("Version", MINESWEEPER_VERSION);
    }
    add("Player", printable(facts.player));
    if (!facts.country.empty()) add("Country", printable(facts.country));
    if (!facts.tournament.empty()) add("Token", printable(facts.tournament));
    if (facts.date)
        add("Timestamp", facts.writtenDate ? toIsoTimestamp(*facts.writtenDate) : toIsoTimestamp(*facts.date));
    add("Level", levelOf(facts.difficulty));
    add("Width", facts.difficulty.grid.width);
    add("Height", facts.difficulty.grid.height);
    add("Mines", facts.difficulty.mines);
    add("Marks", "Off");
    add("Time", secondsText(exported.summary.time));
    add("Mode", nameOfMode(modeOf(facts)));
    // A line of our own, so that a game does not become fair by passing through this format.
    if (exported.summary.status == Status::Won && exported.isUnfair) add("Fair", "Off");
    return text;
}

std::string boardText(const Layout& layout) {
    std::string text = "Board:\n";
    for (const Cell cell : layout.grid()) {
        text += layout.isMine(cell) ? '*' : '0';
        if (cell.column == layout.grid().width - 1) text += '\n';
    }
    return text;
}

std::string eventsText(const ExportedGame& exported) {
    std::string text = "Events:\n";
    for (std::size_t index = 0; index < exported.events.size(); ++index) {
        const ExportedGame::Event& event = exported.events[index];
        text +=
            fmt::format("{} {} {} {} ({} {})\n", index < exported.firstReveal ? "-0.001" : secondsText(event.time),
                        std::ranges::find(namedActions, event.action, &NamedAction::action)->name,
                        event.at.x / standardCellSize + 1, event.at.y / standardCellSize + 1, event.at.x, event.at.y);
    }
    return text;
}

}  // namespace
}  // namespace rawvf

Recording readRawvf(std::string_view bytes) { return withLineReader(bytes, rawvf::read); }

std::string writeRawvf(const Recording& recording) {
    // Other readers ignore SquareSize, so the pixels are scaled to the size that they assume.
    const ExportedGame exported = toExportedGame(recording, standardCellSize);
    return rawvf::headerText(recording.facts, exported) + rawvf::boardText(*exported.layout) +
           rawvf::eventsText(exported);
}

}  // namespace minesweeper::replay
