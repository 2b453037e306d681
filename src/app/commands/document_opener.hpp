#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>

namespace minesweeper::jobs {
class Jobs;
}  // namespace minesweeper::jobs

namespace minesweeper::settings {
struct Settings;
}  // namespace minesweeper::settings

namespace minesweeper::view {
class Notices;
struct Host;
}  // namespace minesweeper::view

namespace minesweeper::app {

class Challenges;
class GameStarter;
class Navigator;
struct Opened;

/// Opens files and pasted text: a board is played, a puzzle solved, a replay watched, a challenge raced, a position
/// studied, and a folder, a set of games or a database offered for import. Reading happens in the background. What
/// cannot be read gets a notice, and leaves all as it was.
class DocumentOpener {
public:
    DocumentOpener(const view::Host& host, settings::Settings& settings, jobs::Jobs& jobs, view::Notices& notices,
                   Navigator& navigator, GameStarter& games, Challenges& challenges)
        : host_(&host),
          settings_(&settings),
          jobs_(&jobs),
          notices_(&notices),
          navigator_(&navigator),
          games_(&games),
          challenges_(&challenges) {}

    void openPath(const std::filesystem::path& path);
    void openText(std::string text);
    void openClipboard();
    /// Opens what has been read already.
    void open(Opened opened);

private:
    void readAndOpen(std::function<Opened(const std::stop_token&)> read);

    const view::Host* host_;
    settings::Settings* settings_;
    jobs::Jobs* jobs_;
    view::Notices* notices_;
    Navigator* navigator_;
    GameStarter* games_;
    Challenges* challenges_;
};

}  // namespace minesweeper::app
