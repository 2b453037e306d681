#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "coach/puzzles/collection.hpp"
#include "coach/review/progress.hpp"
#include "engine/layout.hpp"
#include "engine/message.hpp"
#include "engine/position.hpp"
#include "replay/game_row.hpp"
#include "replay/race.hpp"
#include "replay/recording.hpp"

namespace minesweeper::coach {
struct Lesson;
}  // namespace minesweeper::coach

namespace minesweeper::app {

struct Sprint;

enum class MenuSection { Play, Learn, Puzzles, Progress, History, Settings, Help };

struct OpeningAFile {};
struct ImportingAFolder {};
struct LoadingData {};
/// What is to be written to a file: a game, or without one all of the player's data.
struct Saving {
    std::optional<replay::Recording> recording;
    std::string name;  ///< Proposed. Its extension is the format that was asked for.
};
/// What a file or a folder is asked for.
using FileTask = std::variant<OpeningAFile, ImportingAFolder, LoadingData, Saving>;

[[nodiscard]] inline TextKey titleOf(const FileTask& task) {
    if (std::holds_alternative<ImportingAFolder>(task)) return "import.title"_text;
    if (std::holds_alternative<LoadingData>(task)) return "data.load_title"_text;
    const auto* const saving = std::get_if<Saving>(&task);
    if (saving == nullptr) return "files.title"_text;
    return saving->recording ? "save.title"_text : "data.download"_text;
}

// Each of the following names a screen, and holds what it is to show.

/// The game in play, as a race if it is one. It closes all other screens.
struct BackToBoard {};

// The rest open over the screen that is up.

/// Opens only over a running game.
struct Pause {};
struct NoBoardFound {};
/// Takes the place of the section that is up, if one is.
struct Menu {
    MenuSection section = MenuSection::Play;
};
struct MoreBoards {};
struct CustomBoard {};
struct DailyBoard {};
struct KeyBindings {};
struct SpeedSettings {};
struct LanguageChoice {};
/// The offer to add what another `minesweeper.db` holds.
struct DataOf {
    std::filesystem::path file;
};
struct TypedCode {};
/// The system's dialog if there is one, and else the built-in list.
struct FilePicker {
    FileTask task;
};
struct FileList {
    FileTask task;
};
/// A file or a folder, or else a replay that is open.
struct ImportOf {
    std::filesystem::path path;
    std::optional<replay::Recording> recording;
};
/// `origin` is empty for a game that is not in the history.
struct DetailsOf {
    replay::Recording recording;
    std::optional<replay::Origin> origin;
    std::optional<replay::GameKey> key;  ///< Of a stored game whose mines may still be secret.
};
struct ReplayOf {
    replay::Recording recording;
    std::optional<replay::Origin> origin;
    std::optional<replay::GameTime> at;  ///< Where it stands paused. Without it, it plays from the start.
    bool isPerfectGame = false;
};
struct ClicksOf {
    replay::Recording recording;
};
/// The best time for each 3BV among some wins.
struct BestsByBbbv {
    std::vector<coach::TimedWin> wins;
};
/// A challenge that has come from a friend, or the reply to one.
struct ChallengeOf {
    replay::Recording ghost;
    bool isOwn = false;  ///< The player has opened their own link.
};
/// A message to copy by hand, where there is no clipboard.
struct MessageToSend {
    std::string text;
};
struct ComparisonOf {
    std::shared_ptr<const replay::RaceResult> result;
    bool isReply = false;  ///< The other game has just come back in a link.
};
struct ShareOf {
    std::variant<Board, Puzzle> board;
};
struct ReviewOf {
    replay::Recording recording;
};
/// A position to edit and study, which need not be a possible one. Without one, Analyse shows what it last had.
struct AnalysisOf {
    std::optional<Position> position;
    bool needsTotal = false;  ///< Its number of mines is a stand-in, so the player is asked first.
};
struct SaveFormatOf {
    replay::Recording recording;
};

struct SolutionOf {
    coach::ChosenPuzzle puzzle;
};

// These take the place of a lesson, a drill or a puzzle that is up.
struct PuzzleOf {
    coach::ChosenPuzzle puzzle;
};

/// One of `course()`.
struct LessonOf {
    const coach::Lesson* lesson;
};
/// The next question of a lesson that has drills.
struct DrillOfLesson {
    const coach::Lesson* lesson;
    int rightSoFar = 0;
};
/// The answers so far in one sitting of practice.
struct PracticeScore {
    int right = 0;
    int answered = 0;
};
/// A question for practice. It opens once it has been found in the background.
struct NextDrill {
    std::optional<DrillOfLesson> inLesson;
    PracticeScore score;
};
struct SprintOf {
    std::shared_ptr<const Sprint> sprint;
};

using Destination =
    std::variant<BackToBoard, Pause, NoBoardFound, Menu, MoreBoards, CustomBoard, DailyBoard, KeyBindings,
                 SpeedSettings, LanguageChoice, DataOf, TypedCode, FilePicker, FileList, ImportOf, DetailsOf, ReplayOf,
                 ComparisonOf, ShareOf, ReviewOf, AnalysisOf, SaveFormatOf, LessonOf, NextDrill, SprintOf, PuzzleOf,
                 SolutionOf, ClicksOf, BestsByBbbv, ChallengeOf, MessageToSend>;

}  // namespace minesweeper::app
