#pragma once

#include <string>

#include "view/host.hpp"
#include "view/notices.hpp"
#include "wording/mark_names.hpp"
#include "wording/wording.hpp"

namespace minesweeper::settings {
struct Settings;
}  // namespace minesweeper::settings

namespace minesweeper::app {

/// Puts messages into the player's language, and names keys and marks as their front end shows them.
class Translator {
public:
    Translator(const view::Host& host, settings::Settings& settings, view::Notices& notices)
        : host_(&host), settings_(&settings), notices_(&notices) {}

    /// The language asked for, or English if that cannot be shown.
    [[nodiscard]] wording::Language language() const;
    [[nodiscard]] const wording::Wording& words() const;
    /// Translates `message`. For a player who uses fingers, it speaks of taps and not of clicks.
    [[nodiscard]] std::string phrase(const Message& message) const;
    [[nodiscard]] bool isByTouch() const { return isByTouch_; }
    void setByTouch(bool isByTouch) { isByTouch_ = isByTouch; }
    void setFormats(wording::FormatSource formats) { formats_ = formats; }
    /// Changes the language. If it cannot be shown, says so and changes nothing.
    void setLanguage(wording::Language language);
    /// The language's own name for itself, or its English one where that cannot be shown.
    [[nodiscard]] std::string labelOf(wording::Language language) const;

    [[nodiscard]] wording::MarkStyle markStyle() const { return host_->markStyle(); }
    [[nodiscard]] std::string labelOf(view::Key key) const;
    [[nodiscard]] std::string labelOf(view::Action action) const;
    /// The four keys that move the cursor, such as WASD.
    [[nodiscard]] std::string moveKeysLabel() const;

private:
    [[nodiscard]] bool canShow(wording::Language language) const;

    const view::Host* host_;
    settings::Settings* settings_;
    view::Notices* notices_;
    wording::FormatSource formats_ = wording::FormatSource::OfLanguage;
    bool isByTouch_ = false;
};

}  // namespace minesweeper::app
