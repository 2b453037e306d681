#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/analyse_tour.hpp"
#include "window/rig.hpp"

namespace minesweeper {
namespace {

void expectAnalyseFits(SDL_Point size, Language language) {
    WindowRig rig({.deal = {.difficulty = easy}, .language = language}, size);
    tourAnalyse(rig.game.app(), language, [&](const std::string& screen) {
        const std::string name = fmt::format("analyse-{}{}-{}", size.x, language.code, screen);
        SCOPED_TRACE(name);
        rig.redraw();
        if (const auto folder = environmentVariable("SCREENSHOTS")) rig.saveScreenshot(*folder + "/" + name + ".png");
        const auto& page = rig.game.scene().gui().page();
        EXPECT_THAT(rig.game.scene().gui().clippedTexts(), testing::IsEmpty());
        EXPECT_FALSE(page.scrolls);
        EXPECT_LE(page.panel.x + page.panel.w, size.x);
        const View view = rig.view();
        if (view.board.isHidden) return;
        EXPECT_LE(page.panel.y + page.panel.h, rig.game.scene().layout().footer.y);
        EXPECT_TRUE(view.board.frame.showsAll());
        const Rect corner = rig.rectOf(view.board.frame.lastVisible());
        EXPECT_TRUE(page.panel.x >= corner.x + corner.w || page.panel.y >= corner.y + corner.h);
    });
}

// With SCREENSHOTS set to a folder, each screen is saved there too.
TEST(AnalyseInTheWindow, FitsAndLeavesTheBoardAndTheFooterInSight) {
    for (const Language language : allLanguages()) {
        expectAnalyseFits({640, 480}, language);
        expectAnalyseFits({1100, 740}, language);
    }
}

}  // namespace
}  // namespace minesweeper
