#include "app/screen/translator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "settings/settings.hpp"
#include "view/key_names.hpp"
#include "wording/phrases.hpp"
#include "wording/touch_text.hpp"

namespace minesweeper::app {

wording::Language Translator::language() const {
    const wording::Language asked = settings_->language ? *settings_->language : wording::languageOfSystem();
    return canShow(asked) ? asked : wording::englishLanguage;
}

const wording::Wording& Translator::words() const { return wording::Wording::in(language(), formats_); }

std::string Translator::phrase(const Message& message) const {
    return isByTouch_ ? words()(wording::forTouchScreen(message)) : words()(message);
}

void Translator::setLanguage(wording::Language language) {
    if (canShow(language)) {
        settings_->language = language;
        return;
    }
    const wording::LanguageInfo& facts = wording::languageInfo(language);
    const Message cause = host_->has(view::Ability::Pictures)
                              ? makeMessage("notice.no_font"_text, facts.nameInEnglish, facts.fontPackage)
                              : makeMessage("notice.needs_utf8"_text, facts.nameInEnglish);
    notices_->tell({cause, view::Tone::Bad});
}

std::string Translator::labelOf(wording::Language language) const {
    return canShow(language) ? wording::languageInfo(language).name : wording::languageInfo(language).nameInEnglish;
}

std::string Translator::labelOf(view::Key key) const {
    if (const std::optional<std::string> printed = host_->labelOf(key)) return wording::asSentence(*printed);
    return words()(view::labelOfKey(key));
}

std::string Translator::labelOf(view::Action action) const { return labelOf(settings_->keys.keyOf(action)); }

std::string Translator::moveKeysLabel() const {
    const std::array labels{labelOf(view::Action::Up), labelOf(view::Action::Left), labelOf(view::Action::Down),
                            labelOf(view::Action::Right)};
    const bool areLetters =
        std::ranges::all_of(labels, [](const std::string& label) { return decodeUtf8(label).size() == 1; });
    return fmt::format("{}", fmt::join(labels, areLetters ? "" : " "));
}

bool Translator::canShow(wording::Language language) const {
    return language == wording::englishLanguage || host_->canShow(wording::languageInfo(language).letters);
}

}  // namespace minesweeper::app
