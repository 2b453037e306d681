#pragma once

#include <gmock/gmock.h>

#include <set>

#include "support/boards.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper {

/// Each step is a short, whole text in every language, and its marks make sense on the board.
inline void expectWellWorded(const std::vector<HintStep>& steps, const Position& position) {
    EXPECT_FALSE(steps.empty());
    for (const HintStep& step : steps) {
        const std::string english = inEnglish(step.text);
        EXPECT_LE(english.size(), 190U) << english;
        for (const char* slip : {" the 0 ", " 1 mines", " 1 covered cells", " a 8", "  "}) {
            EXPECT_THAT(english, testing::Not(testing::HasSubstr(slip)));
        }
        const std::string chinese = Wording::in(Language{"zh"})(step.text);
        EXPECT_TRUE(chinese.ends_with("。") || chinese.ends_with("？")) << chinese;
        for (const Language language : allLanguages()) {
            const std::string text = Wording::in(language)(step.text);
            EXPECT_FALSE(hasAnyOf("{}", text)) << text;
        }
        std::set<Cell> marked;
        for (const Highlight& highlight : step.highlights) {
            EXPECT_TRUE(marked.insert(highlight.cell).second);
            EXPECT_EQ(position.isCovered(highlight.cell), highlight.kind != HighlightKind::Proof);
        }
    }
}

}  // namespace minesweeper
