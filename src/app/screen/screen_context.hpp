#pragma once

#include "app/navigation/navigator.hpp"
#include "app/screen/translator.hpp"
#include "view/host.hpp"
#include "view/input_mode.hpp"
#include "view/instant.hpp"
#include "view/notices.hpp"

namespace minesweeper::app {

class Challenges;
class Clipboard;
class DocumentOpener;
class GameStarter;

/// What any screen may use. Whatever else one needs, such as the store, it asks for in its constructor.
struct ScreenContext {
    const view::Host& host;
    const view::LoopTime& time;
    Translator& translator;
    view::Notices& notices;
    view::InputMode& mode;
    Navigator& navigator;
    GameStarter& games;
    DocumentOpener& documents;
    Clipboard& clipboard;
    Challenges& challenges;
    bool& isFullscreen;
};

}  // namespace minesweeper::app
