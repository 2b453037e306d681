#include "app/options/language_screen.hpp"

namespace minesweeper {

std::optional<Page> LanguageScreen::page() {
    Page page{.title = tr("settings.language"_text), .foot = {{backButton()}}};
    constexpr std::size_t inRow = 2;
    for (const Language language : allLanguages()) {
        const auto choose = [this, language] {
            translator().setLanguage(language);
            onBack();
        };
        const std::string label = translator().labelOf(language);
        if (page.rows.empty() || page.rows.back().size() == inRow) page.rows.emplace_back();
        page.rows.back().push_back(language == translator().language() ? mainButton(label, choose)
                                                                       : Button{label, choose});
    }
    page.rows.back().resize(inRow, Button{});
    return page;
}

}  // namespace minesweeper
