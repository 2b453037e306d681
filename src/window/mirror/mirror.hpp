#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/talk/announcer.hpp"
#include "window/mirror/board_mirror.hpp"
#include "window/mirror/node.hpp"

namespace minesweeper::app {
class App;
}

namespace minesweeper::window {

class Scene;

/// Mirrors what is on the canvas into the web page's document, where a screen reader can read and work it.
class Mirror {
public:
    /// Brings the document up to date with the frame that `scene` has drawn.
    void follow(app::App& app, const Scene& scene);
    /// Whether it needs another frame for that.
    [[nodiscard]] bool isBehind() const { return board_.isBehind(); }

    // The document refers to commands and items by their numbers in the last frame.
    [[nodiscard]] std::optional<view::Command> commandAt(int number) const;
    [[nodiscard]] std::optional<view::ItemPlace> itemAt(int number) const;

    /// Answers a key that only listeners need, unless it has another job.
    static void answer(view::KeyPress press, app::App& app);

private:
    [[nodiscard]] nlohmann::json jsonOfNode(const Node& node);

    BoardMirror board_;
    app::Announcer announcer_;
    std::vector<view::Command> commands_;
    std::vector<view::ItemPlace> items_;
    std::string lastSent_;
    bool hasToldKeys_ = false;
};

}  // namespace minesweeper::window
