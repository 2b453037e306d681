#include "app/context.hpp"

#include "app/screens/paused_screen.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

Context::Context(Host host, const std::filesystem::path& dataFolder)
    : host(std::move(host)), store(DataFolder(dataFolder), this->host.wake), jobs(this->host.wake), records(store) {}

Language Context::language() const {
    const Language asked = settings.language ? *settings.language : languageOfSystem();
    return asked == Language::Chinese && !host.canShowChinese() ? Language::English : asked;
}

void Context::setLanguage(Language language) {
    if (language == Language::Chinese && !host.canShowChinese())
        return tell(hasWindow() ? "notice.no_chinese_font"_text : "notice.no_chinese_terminal"_text, Tone::Bad);
    settings.language = language;
}

void Context::tell(Message message, Tone tone, std::chrono::milliseconds lasting) {
    notice = {std::move(message), tone, now + lasting};
}

void Context::copy(const std::string& text, TextKey done) {
    host.copy(text);
    tell(done, Tone::Good);
}

void Context::pause() {
    if (screens.isPlayUp() && session->game().status() == Status::Playing) screens.open<PausedScreen>(*this);
}

std::string Context::labelOf(Key key) const {
    return asSentence(host.labelOf(key).value_or(std::string(1, characterOf(key).value_or('?'))));
}

std::string Context::moveKeysLabel() const {
    return labelOf(Action::Up) + labelOf(Action::Left) + labelOf(Action::Down) + labelOf(Action::Right);
}

}  // namespace minesweeper
