#include "app/options/language_screen.hpp"

namespace minesweeper::app {

std::optional<view::Page> LanguageScreen::page() {
    view::Page page{.title = tr("settings.language"_text), .foot = {{backButton()}}};
    constexpr std::size_t inRow = 2;
    for (const wording::Language language : wording::allLanguages()) {
        const auto choose = [this, language] {
            translator().setLanguage(language);
            onBack();
        };
        const std::string label = translator().labelOf(language);
        if (page.rows.empty() || page.rows.back().size() == inRow) page.rows.emplace_back();
        page.rows.back().push_back(language == translator().language() ? view::mainButton(label, choose)
                                                                       : view::Button{label, choose});
    }
    page.rows.back().resize(inRow, view::Button{});
    return page;
}

}  // namespace minesweeper::app
