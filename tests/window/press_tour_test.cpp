#include <gmock/gmock.h>

#include <deque>
#include <set>

#include "store/tables/deleting.hpp"
#include "window/targets.hpp"

namespace minesweeper {
namespace {

/// Where a tour begins. It goes on to each screen that a press leads to, but for the menu's sections and the board,
/// which have tours of their own.
struct TourStart {
    std::string name;
    std::function<void(PointerRig&)> reach;  ///< From a fresh Beginner board.
    std::vector<std::string> mustFind;       ///< Some targets, to show that the tour gets around.
    bool staysOnBoard = false;
    std::string leavesOut = "Side";  ///< A pattern for the screens that another tour presses.
};
void PrintTo(const TourStart& start, std::ostream* out) { *out << start.name; }

void winSlowly(PointerRig& rig) {
    const Game& game = *rig.view().board.game;
    if (!game.layout()) rig.type("k");
    for (const Cell cell : game.grid()) {
        if (!game.position().isCovered(cell) || game.layout()->isMine(cell)) continue;
        rig.game.advanceClock(1min);
        for (const KeyPress key : pressesOf(keysBetween(rig.game.app().cursor(), cell) + "k")) rig.game.handle(key);
    }
    rig.game.app().finishJobs();
    rig.passTime(1s);
}

void openSection(PointerRig& rig, std::string_view section) {
    rig.type("\x1B");
    rig.send(clickOn(*rig.view().page, section));
}

/// Targets that the tour meets when they have nothing to do, such as the tool that is chosen already.
constexpr const char* mayBeIdle =
    "Custom board: Change|Analyse: ($|tool Undo)|End: tool (Hint|Ask|Odds|✎)|Replay: ‹ Step";

class PressTour : public testing::TestWithParam<std::tuple<TourStart, Pointer>> {
protected:
    /// The names of the targets that lead from the start to a target, and last its own.
    using Way = std::vector<std::string>;

    void SetUp() override {
        std::filesystem::create_directories(files.path() / "games" / "old");
        files.write("games/board.txt", "*..\n...\n");
    }

    void pressEverything() {
        goToStart();
        homeTitle = rig->view().page ? rig->view().page->title : "";
        discover({});
        while (!waiting.empty()) {
            const Way way = std::move(waiting.front());
            waiting.pop_front();
            SCOPED_TRACE(testing::PrintToString(way));
            goToStart();
            for (std::size_t step = 0; step + 1 < way.size(); ++step) {
                const int screenBefore = screen();
                rig->send(find(way[step]).command);
                if (screen() != screenBefore) pauseAReplay();
                rig->finishStep();
            }
            pressTwice(way);
        }
    }

    const TourStart& start() const { return std::get<TourStart>(GetParam()); }

    std::set<std::string> found;

private:
    void pressTwice(const Way& way) {
        App& app = rig->game.app();
        const PressTarget target = find(way.back());
        const SDL_Point at = aimAt(*rig, target);
        const std::string before = stateOf(*rig);
        const int screenBefore = screen();
        rig->pressAt(at, target.presses);
        if (stateOf(*rig) == before) {
            EXPECT_THAT(target.name, testing::ContainsRegex(mayBeIdle)) << "a press does nothing";
            rig->send(target.command);
            EXPECT_EQ(stateOf(*rig), before) << "a press does nothing, though its command does";
        }
        if (app.isDone()) return;
        if (screen() != screenBefore) pauseAReplay();
        if (app.translator().language() == englishLanguage) discover(way);

        const int screenAfter = screen();
        const int open = rig->openCount();
        const std::size_t games = rig->gamesInHistory();
        const std::size_t savedBoards = app.settings().savedBoards.size();
        rig->pressAgain(at);
        EXPECT_FALSE(app.isDone());
        EXPECT_LE(rig->openCount(), open) << "a second press opens a cell";
        EXPECT_GE(rig->gamesInHistory(), games) << "a second press deletes a game";
        EXPECT_GE(app.settings().savedBoards.size(), savedBoards) << "a second press removes a board";
        const bool isTool = std::holds_alternative<Action>(target.command) && app.isPlayUp();
        if (screenAfter != screenBefore && !isTool) EXPECT_EQ(screen(), screenAfter) << "a second press leads on";
    }

    void discover(const Way& way) {
        const View view = rig->view();
        const bool isOtherSection = view.page && !view.page->side.empty() && view.page->title != homeTitle;
        if (isOtherSection || (!way.empty() && rig->game.app().isPlayUp() != start().staysOnBoard)) return;
        for (const PressTarget& target : targetsOn(*rig)) {
            const bool isOfOtherTour = testing::Value(target.name, isLeftOut);
            const bool awaitsKey = target.name.ends_with(": _");  // It has just been pressed.
            if (isOfOtherTour || awaitsKey || !found.insert(target.name).second) continue;
            waiting.push_back(way);
            waiting.back().push_back(target.name);
        }
    }

    PressTarget find(const std::string& name) {
        for (const PressTarget& target : targetsOn(*rig)) {
            if (target.name == name) return target;
        }
        throw std::runtime_error(name + " is gone from " + stateOf(*rig));
    }

    void goToStart() {
        const bool isSpoilt = !rig || rig->game.app().isDone() || rig->game.app().settings().fullscreen ||
                              rig->game.app().translator().language() != englishLanguage;
        if (isSpoilt) startProgram();
        App& app = rig->game.app();
        app.overrideSettings([this](Settings& each) { each = settings; });
        app.attempt([&] { app.games().startNew(beginner); });
        SDL_SetClipboardText("");
        rig->seeds = 0;
        app.attempt([&] { app.games().startNew(beginner); });
        rig->passTime(1min);  // The notices go.
        start().reach(*rig);
        rig->send(PointerInput{MouseAction::Move, {-9, -9}});
        rig->finishStep();
    }

    void startProgram() {
        rig.emplace(launchAt(beginner), std::get<Pointer>(GetParam()));
        settings = rig->game.app().settings();
        settings.lastFolder = (files.path() / "games").string();
        settings.animations = false;
        settings.keys.bind(Action::Pause, keyFor('b'));  // So that there is a key to put back.
    }

    /// While a replay runs, the screen changes whether a press acts or not.
    void pauseAReplay() {
        const View view = rig->view();
        if (view.header.kind != "Replay" || !placeOf(*view.page, "Pause")) return;
        rig->send(Action::Pause);
        rig->step();
    }

    int screen() { return rig->view().page ? rig->view().page->serial : 0; }

    TemporaryFolder files;
    std::optional<PointerRig> rig;
    Settings settings;
    testing::Matcher<std::string> isLeftOut = testing::ContainsRegex("^(" + start().leavesOut + "):");
    std::string homeTitle;
    std::deque<Way> waiting;
};

TEST_P(PressTour, EachControlActsAndASecondQuickPressDoesNoHarm) {
    pressEverything();
    EXPECT_THAT(found, testing::IsSupersetOf(start().mustFind));
}

void playAndLose(PointerRig& rig) {
    rig.type("k");
    rig.game.advanceClock(1h);  // So that its replay does not end by itself.
    rig.lose();
}

/// Opens a history of just two games: a lost one, and before it one that was left. They are played again only if a
/// press has changed them.
void openHistory(PointerRig& rig) {
    openSection(rig, "Progress");
    rig.send(clickOn(*rig.view().page, "History"));
    const Page page = *rig.view().page;
    const std::optional<ItemPlace> place = placeOf(page, "table");
    const Table* const table = place ? page.at(*place)->as<Table>() : nullptr;
    if (table != nullptr && table->rowCount == 2 && table->rowAt(0).at(2).text == "lost") return;

    rig.game.app().finishWriting();
    Database database = DataFolder(rig.folder.path()).openToWrite();
    deleteGames(database, listGames(database, {}, {}).ids);
    rig.send(Action::Restart);
    rig.type("k");
    rig.send(Action::Restart);
    playAndLose(rig);
    rig.passTime(1min);
    openSection(rig, "Progress");
    rig.send(clickOn(*rig.view().page, "History"));
}

std::vector<TourStart> tourStarts() {
    const auto section = [](const char* name) { return [name](PointerRig& rig) { openSection(rig, name); }; };
    const auto progress = [](PointerRig& rig) {
        if (rig.gamesInHistory() == 0) winSlowly(rig);
        openSection(rig, "Progress");
    };
    return {
        {"Play", section("Play"), {"Custom board: Remove"}, false, "Side|Analyse"},
        {"Learn", section("Learn"), {"Lesson: Go on", "Practice: Next", "Analyse: Fill"}},
        {"Progress", progress, {"Progress: ranking Best games"}, false, "Side|Replay"},
        {"History",
         openHistory,
         {"History: Delete", "History: Resume", "Notice: Undo", "Replay: Path", "Review: Go on",
          "Save as: Format option"}},
        {"Settings", section("Settings"), {"Settings: Theme option"}},
        {"Help", section("Help"), {"Side: Quit"}, false, ""},
        {"Paused", [](PointerRig& rig) { rig.type("kb"); }, {"Paused: Resume"}},
        {"Playing", [](PointerRig& rig) { rig.type("k"); }, {"Board: tool Odds", "Notice: Resume"}, true},
        {"Hint", [](PointerRig& rig) { rig.type("khh"); }, {"Board: tool Hint"}, true},
        {"Lost", playAndLose, {"End: Review"}, true},
        {"Won", winSlowly, {"End: Details"}, true},
    };
}

INSTANTIATE_TEST_SUITE_P(Window, PressTour,
                         testing::Combine(testing::ValuesIn(tourStarts()),
                                          testing::Values(Pointer::Mouse, Pointer::Finger)),
                         [](const auto& info) {
                             return std::get<TourStart>(info.param).name + "_" +
                                    testing::PrintToString(std::get<Pointer>(info.param));
                         });

}  // namespace
}  // namespace minesweeper
