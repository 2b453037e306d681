#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/screen/translator.hpp"
#include "view/view.hpp"

namespace minesweeper::app {

/// Says what is new in each view, for a screen reader: what a move did, a panel's text, where its marks lie, and
/// notices.
class Announcer {
public:
    [[nodiscard]] std::vector<std::string> newsIn(const view::View& view, const Translator& translator);

private:
    [[nodiscard]] std::vector<Message> newsOfBoard(const view::View& view);

    std::optional<Position> position_;
    int eventSerial_ = 0;
    int pageSerial_ = 0;
    std::vector<std::string> lines_;  ///< Those of the last view.
};

}  // namespace minesweeper::app
