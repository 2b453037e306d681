#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "play/file_saver.hpp"
#include "play/race_result.hpp"
#include "play/session.hpp"
#include "play/sprint.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper {

struct Lesson;

enum class MenuSection { Play, Learn, Progress, History, Settings, Help };

struct OpeningAFile {};
struct ImportingAFolder {};
/// What a file or a folder is asked for.
using FileErrand = std::variant<OpeningAFile, ImportingAFolder, Saving>;

[[nodiscard]] inline TextKey titleOf(const FileErrand& errand) {
    if (std::holds_alternative<ImportingAFolder>(errand)) return "import.title"_text;
    return std::holds_alternative<Saving>(errand) ? "save.title"_text : "files.title"_text;
}

// Where a screen can send the player. Each is a plain value, and `Router` opens it.

// These put a board on the table, in place of all screens.
struct NewGame {
    Difficulty difficulty;
    std::optional<BbbvRange> bbbv;
};
[[nodiscard]] inline NewGame anotherLike(const GameSetup& setup) { return {setup.difficulty, setup.bbbv}; }
struct GameOf {
    GameSetup setup;
};
struct ResumeOf {
    ClaimedGame claimed;
};
struct RetryOf {
    Recording before;
    Cell cursor;
};
/// The board of a won game, with that game as a ghost.
struct RaceAgainst {
    Recording rival;
};
/// The game in play, as it is.
struct BackToBoard {};

// These open a screen over the one that is up.
struct Pause {};
/// In place of the section that is up, if one is.
struct Menu {
    MenuSection section = MenuSection::Play;
};
struct CustomBoard {};
struct DailyBoard {};
struct KeyBindings {};
struct SpeedSettings {};
struct LanguageChoice {};
struct DataLoading {};
struct TypedCode {};
/// The system's dialog if there is one, and else the built-in list.
struct FilePicker {
    FileErrand errand;
};
struct FileList {
    FileErrand errand;
};
struct ImportOf {
    std::filesystem::path folder;
};
/// `origin` is empty for a game that is not in the history.
struct DetailsOf {
    Recording recording;
    std::optional<Origin> origin;
};
struct ReplayOf {
    Recording recording;
    std::optional<Origin> origin;
    std::optional<GameTime> at;  ///< Where it stands paused. Without it, it plays from the start.
};
struct ComparisonOf {
    Recording ours;
    RaceResult result;
};
struct CodeOf {
    Board board;
};
struct ReviewOf {
    Recording recording;
};
/// A position to edit and study. It need not be a possible one.
struct AnalysisOf {
    Position position;
};
/// One of `course()`. It takes the place of a lesson or a drill that is up.
struct LessonOf {
    const Lesson* lesson;
};
struct SavingOf {
    Recording recording;
};

// These are made ready in the background first. What is refused is told, and leaves all as it was.
struct NextDrill {};
/// The next question of a lesson that has drills.
struct DrillOfLesson {
    const Lesson* lesson;
    int rightSoFar = 0;
};
/// It goes on as a `Sprint`, which takes the place of a drill that is up.
struct SprintOn {
    ProgressFilter filter;
    Weakness weakness;
};
/// A folder is imported.
struct FileAt {
    std::filesystem::path file;
};
struct PastedText {
    std::string text;
};
struct SaveAt {
    std::filesystem::path file;
    Saving saving;
};

struct Exit {};

using Destination =
    std::variant<NewGame, GameOf, ResumeOf, RetryOf, RaceAgainst, BackToBoard, Pause, Menu, CustomBoard, DailyBoard,
                 KeyBindings, SpeedSettings, LanguageChoice, DataLoading, TypedCode, FilePicker, FileList, ImportOf,
                 ComparisonOf, CodeOf, SprintOn, Sprint, DetailsOf, ReplayOf, ReviewOf, AnalysisOf, SavingOf, LessonOf,
                 NextDrill, DrillOfLesson, FileAt, PastedText, SaveAt, Exit>;

}  // namespace minesweeper
