#include "play/voice.hpp"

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
    return asSentence(host_->labelOf(key).value_or(std::string(1, characterOf(key).value_or('?'))));
}

std::string Voice::moveKeysLabel() const {
    return labelOf(Action::Up) + labelOf(Action::Left) + labelOf(Action::Down) + labelOf(Action::Right);
}

bool Voice::canShow(Language language) const { return language != Language::Chinese || host_->canShowChinese(); }

}  // namespace minesweeper
