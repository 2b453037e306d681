#include "app/screen/translator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "settings/settings.hpp"
#include "view/key_names.hpp"
#include "wording/phrases.hpp"
#include "wording/touch_text.hpp"

namespace minesweeper {

Language Translator::language() const {
    const Language asked = settings_->language ? *settings_->language : languageOfSystem();
    return canShow(asked) ? asked : englishLanguage;
}

const Wording& Translator::words() const { return Wording::in(language(), formats_); }

std::string Translator::phrase(const Message& message) const {
    return isByTouch_ ? words()(forTouchScreen(message)) : words()(message);
}

void Translator::setLanguage(Language language) {
    if (canShow(language)) {
        settings_->language = language;
        return;
    }
    const LanguageInfo& facts = languageInfo(language);
    const Message cause = host_->has(Ability::Pictures)
                              ? makeMessage("notice.no_font"_text, facts.nameInEnglish, facts.fontPackage)
                              : makeMessage("notice.needs_utf8"_text, facts.nameInEnglish);
    notices_->tell({cause, Tone::Bad});
}

std::string Translator::labelOf(Language language) const {
    return canShow(language) ? languageInfo(language).name : languageInfo(language).nameInEnglish;
}

std::string Translator::labelOf(Key key) const {
    if (const std::optional<std::string> printed = host_->labelOf(key)) return asSentence(*printed);
    return words()(labelOfKey(key));
}

std::string Translator::labelOf(Action action) const { return labelOf(settings_->keys.keyOf(action)); }

std::string Translator::moveKeysLabel() const {
    const std::array labels{labelOf(Action::Up), labelOf(Action::Left), labelOf(Action::Down), labelOf(Action::Right)};
    const bool areLetters =
        std::ranges::all_of(labels, [](const std::string& label) { return decodeUtf8(label).size() == 1; });
    return fmt::format("{}", fmt::join(labels, areLetters ? "" : " "));
}

bool Translator::canShow(Language language) const {
    return language == englishLanguage || host_->canShow(languageInfo(language).letters);
}

}  // namespace minesweeper
