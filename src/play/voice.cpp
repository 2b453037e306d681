#include "play/voice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "view/key_names.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

Language Voice::language() const {
    const Language asked = settings_->language ? *settings_->language : languageOfSystem();
    return canShow(asked) ? asked : Language::English;
}

void Voice::setLanguage(Language language) {
    if (canShow(language)) {
        settings_->language = language;
        return;
    }
    const bool usesFonts = host_->has(Ability::Pictures);
    notices_->tell({usesFonts ? "notice.no_chinese_font"_text : "notice.no_chinese_terminal"_text, Tone::Bad});
}

TextKey Voice::labelOf(Language language) const {
    return canShow(language) ? named(languageNames, language).label : "language.chinese_in_latin"_text;
}

std::string Voice::labelOf(Key key) const {
    if (const std::optional<std::string> printed = host_->labelOf(key)) return asSentence(*printed);
    return words()(labelOfKey(key));
}

std::string Voice::moveKeysLabel() const {
    const std::array labels{labelOf(Action::Up), labelOf(Action::Left), labelOf(Action::Down), labelOf(Action::Right)};
    const bool areLetters =
        std::ranges::all_of(labels, [](const std::string& label) { return toCharacters(label).size() == 1; });
    return fmt::format("{}", fmt::join(labels, areLetters ? "" : " "));
}

bool Voice::canShow(Language language) const { return language != Language::Chinese || host_->canShowChinese(); }

}  // namespace minesweeper
