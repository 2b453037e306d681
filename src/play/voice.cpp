#include "play/voice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "view/key_names.hpp"
#include "wording/phrases.hpp"
#include "play/settings.hpp"
#include "wording/touch_text.hpp"

namespace minesweeper {

Language Voice::language() const {
    const Language asked = settings_->language ? *settings_->language : languageOfSystem();
    return canShow(asked) ? asked : englishLanguage;
}

const Wording& Voice::words() const { return Wording::in(language(), formats_); }

std::string Voice::phrase(const Message& message) const { return isByTouch_ ? words()(ofTaps(message)) : words()(message); }

void Voice::setLanguage(Language language) {
    if (canShow(language)) {
        settings_->language = language;
        return;
    }
    const LanguageFacts& facts = factsOf(language);
    const Message cause = host_->has(Ability::Pictures)
                              ? say("notice.no_font"_text, facts.nameInEnglish, facts.fontPackage)
                              : say("notice.needs_utf8"_text, facts.nameInEnglish);
    notices_->tell({cause, Tone::Bad});
}

std::string Voice::labelOf(Language language) const {
    return canShow(language) ? factsOf(language).name : factsOf(language).nameInEnglish;
}

std::string Voice::labelOf(Key key) const {
    if (const std::optional<std::string> printed = host_->labelOf(key)) return asSentence(*printed);
    return words()(labelOfKey(key));
}

std::string Voice::labelOf(Action action) const { return labelOf(settings_->keys.keyOf(action)); }

std::string Voice::moveKeysLabel() const {
    const std::array labels{labelOf(Action::Up), labelOf(Action::Left), labelOf(Action::Down), labelOf(Action::Right)};
    const bool areLetters =
        std::ranges::all_of(labels, [](const std::string& label) { return toCharacters(label).size() == 1; });
    return fmt::format("{}", fmt::join(labels, areLetters ? "" : " "));
}

bool Voice::canShow(Language language) const {
    return language == englishLanguage || host_->canShow(factsOf(language).letters);
}

}  // namespace minesweeper
