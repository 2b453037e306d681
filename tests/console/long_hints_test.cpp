#include <gmock/gmock.h>

#include <map>

#include "console/rig.hpp"
#include "wording/explanation_text.hpp"

namespace minesweeper {
namespace {

/// What the coach says of every covered cell of some small positions, which between them need each kind of proof.
std::vector<HintStep> manySteps() {
    std::vector<HintStep> steps;
    for (const char* const text : {"5x2/3\n?????\n12221", "6x3/2\n??????\n012210\n000000", "3x3/3\n??2\n3??\n??2",
                                   "5x1/2\n?1?1?", "4x4/5\n?1??\n??2?\n???1\n?21?", "5x4/2\n??100\n??210\n12F10\n01110",
                                   "4x3/4\n????\n?14?\n????", "9x2/2\n?10001???\n?10001???"}) {
        const Position position = positionFrom(text);
        const auto add = [&steps](const std::vector<HintStep>& more) {
            steps.insert(steps.end(), more.begin(), more.end());
        };
        for (const Cell cell : position.grid()) {
            if (!position.isCovered(cell)) continue;
            add(hintSteps(hintFor(position, cell), position, MarkStyle::Characters, Rules::Fair));
            add(explanationSteps(explainCell(position, cell), position, MarkStyle::Characters));
        }
    }
    return steps;
}

// While a hint is up the keys play the board, so its panel cannot be scrolled.
TEST(Console, TheLongestHintsAreReadToTheirEndBelowAnExpertBoard) {
    const std::vector<HintStep> steps = manySteps();
    for (const Language language : allLanguages()) {
        const Wording& words = Wording::in(language);
        std::map<std::string, std::string> titleOf;
        for (const HintStep& step : steps) titleOf[words("hint.more_steps"_text, 2, step.text)] = words(step.title);

        LaunchOptions launch = launchAt(expert);
        launch.language = language;
        ConsoleRig rig(launch);
        rig.type("k");
        rig.game.app().handle(KeyPress{keyFor('h')}, rig.now);
        rig.game.app().handle(KeyPress{keyFor('h')}, rig.now);
        rig.wait(0ms);
        View view = rig.game.app().view();
        ASSERT_EQ(view.page.value().placement, Placement::Below);

        MemoryTerminal terminal;
        Renderer renderer(terminal, {});
        (void)renderer.reset();
        for (const auto& [text, title] : titleOf) {
            view.page->title = title;
            view.page->rows.front().front() = Text{text + "$"};
            renderer.show(view, {});
            EXPECT_THAT(terminal.text(), testing::HasSubstr("$")) << terminal.text();
        }
    }
}

}  // namespace

}  // namespace minesweeper
