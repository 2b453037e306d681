#pragma once

#include <string>

#include "play/settings.hpp"
#include "view/host.hpp"
#include "view/notices.hpp"
#include "wording/mark_names.hpp"
#include "wording/touch_text.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

[[nodiscard]] inline MarkStyle markStyleOn(const Host& host) {
    if (host.has(Ability::Speech)) return MarkStyle::Coordinates;
    return host.has(Ability::Pictures) ? MarkStyle::Pictures : MarkStyle::Characters;
}

/// How the player is spoken to: in which language, and by which names for keys and marks.
class Voice {
public:
    Voice(const Host& host, Settings& settings, Notices& notices)
        : host_(&host), settings_(&settings), notices_(&notices) {}

    /// The one asked for, unless it cannot be shown.
    [[nodiscard]] Language language() const;
    [[nodiscard]] const Wording& words() const { return Wording::in(language(), formats_); }
    /// In that language, and of taps where the player uses fingers.
    [[nodiscard]] std::string phrase(const Message& message) const {
        return words()(isByTouch_ ? ofTaps(message) : message);
    }
    [[nodiscard]] bool isByTouch() const { return isByTouch_; }
    void setByTouch(bool isByTouch) { isByTouch_ = isByTouch; }
    void setFormats(Formats formats) { formats_ = formats; }
    /// If it cannot be shown, says so and changes nothing.
    void setLanguage(Language language);
    /// Its own name for itself, where that can be shown.
    [[nodiscard]] std::string labelOf(Language language) const;

    [[nodiscard]] MarkStyle markStyle() const { return markStyleOn(*host_); }
    [[nodiscard]] std::string labelOf(Key key) const;
    [[nodiscard]] std::string labelOf(Action action) const { return labelOf(settings_->keys.keyOf(action)); }
    /// Such as WASD.
    [[nodiscard]] std::string moveKeysLabel() const;

private:
    [[nodiscard]] bool canShow(Language language) const;

    const Host* host_;
    Settings* settings_;
    Notices* notices_;
    Formats formats_ = Formats::OfLanguage;
    bool isByTouch_ = false;
};

}  // namespace minesweeper
