#include "support/tour.hpp"

#include <string>

#include "coach/course/course.hpp"
#include "support/lessons.hpp"
#include "support/pages.hpp"
#include "support/player.hpp"
#include "support/puzzles.hpp"

namespace minesweeper {
namespace {

class Tour {
public:
    Tour(App& app, const std::function<void(std::chrono::milliseconds)>& wait,
         const std::function<void(std::string_view)>& show)
        : app(app), wait(wait), show(show) {}

    void menus() {
        show("start");
        send(clickOn(app.view().page.value(), app.translator().labelOf(app.translator().language())));
        show("languages");
        press("\x1B");
        choose("menu.more"_text);
        show("more");
        choose("button.custom"_text);
        show("custom");
        press("99999999999");
        show("custom-wrong");
        press("\x1B");
        choose("section.settings"_text);
        show("settings");
        choose("settings.cells"_text);
        show("settings-list");
        press("\x1B");
        choose("button.keys"_text);
        press("\rk");
        show("keys");
        choose("button.default_keys"_text);
        press("\x1B");
        choose("button.speed"_text);
        show("speed");
        press("\x1B");
        choose("section.help"_text);
        show("help");
        choose("section.progress"_text);
        show("progress-empty");
        choose("section.history"_text);
        show("history-empty");
    }

    void lostGame(const std::string& number) {
        press(number + "k");
        show("play-" + number);
        press("p");
        show("paused");
        press("p\x1B");
        show("continue-" + number);
        press("\x1Bn");
        show("confirm");
        press("cjdk");
        show("pencil-" + number);
        press("xcaoo");
        show("odds-" + number);
        press("o");
        for (const char* const step : {"1", "2", "3"}) {
            press("h");
            show("hint-" + number + step);
        }
        reveal(game().layout()->mines().front());
        wait(500ms);
        show("lost-" + number);
        choose("button.review"_text);
        show("review-" + number);
        press("hh");
        show("proof-" + number);
        press("\x1B");
        choose("end.figures"_text);
        show("figures-" + number);
        choose("button.details"_text);
        show("details");
        choose("button.watch"_text);
        choose("viewer.path"_text);
        choose("viewer.clicks"_text);
        press("kd");
        show("viewer-" + number);
        press("\x1B\x1B");
        choose("end.hide_figures"_text);
        press("\x1B");
        show("menu");
    }

    void winAndLibrary() {
        press("1k");
        for (const Cell cell : game().grid()) {
            if (game().position().isCovered(cell) && !game().layout()->isMine(cell)) revealAfter(300ms, cell);
        }
        wait(500ms);
        show("won");
        race();
        press("\x1B");
        choose("section.progress"_text);
        show("progress");
        choose("progress.by_bbbv"_text);
        show("bbbv-bests");
        press("\x1B");
        choose("pattern.mine_first"_text);
        show("sprint");
        press("\x1B");
        choose("section.history"_text);
        show("history");
        choose("history.delete"_text);
        show("history-delete");
        press("\x1B");
        choose("history.import"_text);
        show("files-import");
        press("\x1B");
        const TemporaryFolder folder;
        folder.write("broken.evf", "x");
        send(OpenFile{folder.path()});
        show("import");
        choose("import.begin"_text);
        show("import-done");
        press("\x1B");
        choose("button.save_as"_text);
        show("save");
        press("\r");
        show("files-save");
        press("\r");
        show("saved");
        choose("section.play"_text);
        choose("menu.more"_text);
        choose("button.open"_text);
        show("files");
        press("\x1B");
        choose("menu.more"_text);
        choose("menu.code"_text);
        press("9x9:4,4,m12\r");
        show("code-wrong");
        press("\x1B");
    }

    void lessons() {
        choose("section.learn"_text);
        wait(10s);  // The last notice goes, so that the footers show.
        show("learn");
        for (const Lesson& lesson : course()) takeLesson(lesson);
    }

    void puzzles() {
        choose("section.puzzles"_text);
        show("puzzles");
        send(clickOn(app.view().page.value(), app.translator().words()("puzzle.level"_text, 7)));
        show("puzzle");
        reveal(luckyGuessIn(game()));
        show("puzzle-slip");
        press("\rcjdjdksj");
        show("puzzle-pencil");
        press("xch");
        show("puzzle-hint-1");
        press("h");
        show("puzzle-hint-2");
        clearByProof([this]() -> const Game& { return game(); }, [this](Cell cell) { reveal(cell); });
        show("puzzle-solved");
        choose("puzzle.solution"_text);
        show("puzzle-solution");
        press("\x1B\x1B");
        choose("section.learn"_text);
    }

    void studies() {
        show("learn-mastered");
        choose("button.practice"_text);
        show("practice");
        press("hh");
        show("practice-proof");
        press("\x1B");
        send(Pasted{"5x3/2\nF??10\n???10\n???10\n"});
        show("position");
        press("\x1B");
        choose("section.play"_text);
        choose("button.daily"_text);
        show("daily");
        press("\r");
        show("daily-start");
        press("k");
        reveal(game().layout()->mines().front());
        wait(500ms);
        choose("button.share"_text);
        show("daily-done");
        choose("daily.past"_text);
        show("calendar");
        press("\x1B");

        press("\x1B\x1B");
        const Wording& words = app.translator().words();
        send(pickOf(app.view().page.value(), words("menu.rules"_text), words("rules.no_guess"_text)));
        show("grades");
        choose("menu.more"_text);
        choose("button.custom"_text);
        press("2s2s1\rk");
        show("none-found");
    }

private:
    /// From the end of a win, against that win, to the end of the race.
    void race() {
        choose("end.figures"_text);
        (void)app.view();  // The search starts once the figures are shown.
        app.finishJobs();
        show("won-figures");
        choose("clicks.watch"_text);
        show("perfect-game");
        press("\x1B");
        choose("clicks.title"_text);
        show("clicks");
        press("d");
        show("clicks-lost");
        press("\x1B");
        choose("button.details"_text);
        choose("code.button"_text);
        show("code");
        press("\x1B");
        choose("button.race"_text);
        for (int moves = 0; const Cell cell : game().grid()) {
            if (!game().position().isCovered(cell) || game().layout()->isMine(cell)) continue;
            revealAfter(++moves % 3 * 250ms, cell);
            if (moves == 4) show("race");
        }
        wait(500ms);
        show("race-end");
        choose("race.compare"_text);
        show("race-compare");
        press("\x1B");
        const auto openOwnLink = [this] { send(Pasted{app.challenges().messageForGameInPlay().value()}); };
        choose("challenge.send"_text);
        show("challenge-sent");
        if (!app.isPlayUp()) press("\x1B");
        openOwnLink();
        show("challenge");
        press("\r");
        for (const Cell cell : game().grid()) {
            if (game().position().isCovered(cell) && !game().layout()->isMine(cell)) revealAfter(100ms, cell);
        }
        wait(500ms);
        show("challenge-end");
        openOwnLink();
        show("challenge-reply");
        press("\x1B");
    }

    void revealAfter(std::chrono::milliseconds time, Cell cell) {
        wait(time);
        reveal(cell);
    }

    /// From the Learn section, through every step and the first question, and back.
    void takeLesson(const Lesson& lesson) {
        choose(lesson.title);
        const std::string name = "lesson-" + std::string(lesson.name) + "-";
        for (LessonRun run(lesson);; run.goOn()) {
            show(name + std::to_string(run.stepIndex() + 1));
            if (run.isAtEnd()) break;
            if (run.step().task == Task::Read) press("\r");
            for (const Move move : playTask(run)) {
                press(keysBetween(app.view().board.cursor.value(), move.cell) + (isMark(move.kind) ? "j" : "k"));
            }
        }
        if (lesson.drills) {
            press("\r");
            show(name + "question");
        }
        press("\x1B");
    }

    void send(const Command& command) {
        app.handle(command, app.now());
        app.finishJobs();
        wait(0ms);
    }
    void press(std::string_view keys) {
        for (const KeyPress key : pressesOf(keys)) send(key);
    }
    void choose(TextKey key) { send(clickOn(app.view().page.value(), Wording::in(*app.settings().language)(key))); }
    const Game& game() { return *app.view().board.game; }
    void reveal(Cell cell) { press(keysBetween(app.cursor(), cell) + "k"); }

    App& app;
    const std::function<void(std::chrono::milliseconds)>& wait;
    const std::function<void(std::string_view)>& show;
};

}  // namespace

void tourEveryScreen(App& app, const std::function<void(std::chrono::milliseconds)>& wait,
                     const std::function<void(std::string_view)>& show) {
    Tour tour(app, wait, show);
    tour.menus();
    for (const char* const number : {"6", "3", "1"}) tour.lostGame(number);
    tour.winAndLibrary();
    tour.lessons();
    tour.puzzles();
    tour.studies();
}

void tourEveryLesson(App& app, const std::function<void(std::chrono::milliseconds)>& wait,
                     const std::function<void(std::string_view)>& show) {
    Tour(app, wait, show).lessons();
}

}  // namespace minesweeper
