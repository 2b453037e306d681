#include <fmt/format.h>
#include <gmock/gmock.h>

#include "console/rig.hpp"
#include "support/analyse_tour.hpp"

namespace minesweeper {
namespace {

TEST(AnalyseInTheConsole, Fits80By24WithItsToolsInSight) {
    for (const Language language : allLanguages()) {
        ConsoleRig rig({.deal = {.difficulty = easy}, .language = language}, language == Language{"zh"});
        tourAnalyse(rig.game.app(), language, [&](const std::string& screen) {
            rig.wait(0ms);
            const std::string text = rig.terminal.text();
            if (environmentVariable("SCREENSHOTS")) writeTo(Stream::Output, fmt::format("{}\n{}", screen, text));
            EXPECT_THAT(rig.game.renderer().clippedTexts(), testing::IsEmpty()) << screen << '\n' << text;
            const Page page = rig.game.app().view().page.value();
            for (const ItemPlace place : page.places()) {
                const Button* const button = page.at(place)->as<Button>();
                if (button == nullptr) continue;
                EXPECT_THAT(text, testing::HasSubstr(button->label.substr(0, button->label.find("…")))) << screen;
            }
        });
    }
}

TEST(AnalyseInTheConsole, ShowsThePositionAsTextAndSavesItWithoutReplacingAFile) {
    ConsoleRig rig(launchAt(easy));
    rig.type("\x1B[200~4x2/2\r????\r????\r\x1B[201~");
    rig.type("1f\r12n");
    rig.clickOn("Show as text");
    for (const char* const line : {" 4x2/2 ", " 1F?? ", " 12?? "}) {
        EXPECT_THAT(rig.terminal.text(), testing::HasSubstr(line));
    }

    const TemporaryFolder folder;
    (void)folder.write("position.txt", "mine");
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    rig.type("\r");
    std::filesystem::current_path(before);
    std::vector<std::string> contents;
    for (const auto& file : std::filesystem::directory_iterator(folder.path())) contents.push_back(contentsOf(file));
    EXPECT_THAT(contents, testing::UnorderedElementsAre("mine", "4x2/2\n1F??\n12??\n"));
}

}  // namespace
}  // namespace minesweeper
