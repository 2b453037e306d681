#pragma once

#include <string>

#include "view/host.hpp"
#include "view/notices.hpp"
#include "wording/mark_names.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

struct Settings;

/// Puts messages into the player's language, and names keys and marks as their front end shows them.
class Translator {
public:
    Translator(const Host& host, Settings& settings, Notices& notices)
        : host_(&host), settings_(&settings), notices_(&notices) {}

    /// The language asked for, or English if that cannot be shown.
    [[nodiscard]] Language language() const;
    [[nodiscard]] const Wording& words() const;
    /// Translates `message`. For a player who uses fingers, it speaks of taps and not of clicks.
    [[nodiscard]] std::string phrase(const Message& message) const;
    [[nodiscard]] bool isByTouch() const { return isByTouch_; }
    void setByTouch(bool isByTouch) { isByTouch_ = isByTouch; }
    void setFormats(FormatSource formats) { formats_ = formats; }
    /// Changes the language. If it cannot be shown, says so and changes nothing.
    void setLanguage(Language language);
    /// The language's own name for itself, or its English one where that cannot be shown.
    [[nodiscard]] std::string labelOf(Language language) const;

    [[nodiscard]] MarkStyle markStyle() const { return host_->markStyle(); }
    [[nodiscard]] std::string labelOf(Key key) const;
    [[nodiscard]] std::string labelOf(Action action) const;
    /// The four keys that move the cursor, such as WASD.
    [[nodiscard]] std::string moveKeysLabel() const;

private:
    [[nodiscard]] bool canShow(Language language) const;

    const Host* host_;
    Settings* settings_;
    Notices* notices_;
    FormatSource formats_ = FormatSource::OfLanguage;
    bool isByTouch_ = false;
};

}  // namespace minesweeper
