#include "support/player.hpp"

namespace minesweeper {

std::vector<KeyPress> pressesOf(std::string_view keys) {
    std::vector<KeyPress> presses;
    for (const char key : keys) presses.push_back({keyFor(key)});
    return presses;
}

LaunchOptions launchOn(const Rows& rows) { return {.document = Board{layoutFrom(rows), {}}}; }

LaunchOptions launchAt(Difficulty difficulty, std::optional<Seed> seed) {
    return {.deal = {.difficulty = difficulty, .seed = seed}};
}

std::string keysBetween(Cell from, Cell to) {
    return std::string(std::abs(to.column - from.column), to.column > from.column ? 'd' : 'a') +
           std::string(std::abs(to.row - from.row), to.row > from.row ? 's' : 'w');
}

void Player::start(LaunchOptions launch) {
    quit();
    if (launch.dataFolder.empty()) launch.dataFolder = folder_.path();
    if (!launch.language) launch.language = englishLanguage;
    const Host host{.abilities = {Ability::Pictures, Ability::Fullscreen, Ability::Zoom, Ability::Clipboard,
                                  Ability::ControlKeys, Ability::Sound, Ability::Touch},
                    .canShow = [this](std::string_view) { return hasOtherScripts; },
                    .copy = [this](const std::string& text) { clipboard = text; },
                    .paste = [this] { return clipboard; },
                    .canPickFile = [this] { return dialog != nullptr; },
                    .showFileDialog = [this](const FileDialogRequest& question,
                                             const std::stop_token& stop) { return dialog(question, stop); },
                    .date = [this] { return date += 1ms; },
                    .seed = [this] { return Seed{++seeds_}; }};
    app_ = std::make_unique<App>(launch, host, now_);
    send(room);
}

void Player::quit() {
    if (app_) (void)app_->close(now_);
    app_.reset();
}

void Player::send(const Command& command) {
    app_->handle(command, now_);
    wait(0ms);
}

void Player::press(std::string_view keys) {
    for (const KeyPress key : pressesOf(keys)) send(key);
}

void Player::wait(std::chrono::milliseconds time) {
    app_->advance(now_ += time);
    if (waitsForJobs) app_->finishJobs();
}

void Player::mouse(MouseAction action, Cell cell) { send(PointerInput{action, view().board.frame.cornerOf(cell)}); }

void Player::click(Cell cell) {
    mouse(MouseAction::LeftPress, cell);
    mouse(MouseAction::LeftRelease, cell);
}

void Player::rightClick(Cell cell) {
    mouse(MouseAction::RightPress, cell);
    mouse(MouseAction::RightRelease, cell);
}

void Player::win(std::chrono::milliseconds taking) {
    if (!game().layout()) click(game().grid().centre());
    for (const Cell cell : game().grid()) {
        if (game().layout()->isMine(cell) || !game().position().isCovered(cell)) continue;
        if (game().status() == Status::Playing) wait(std::exchange(taking, 0ms));
        click(cell);
    }
    wait(1s);
}

void Player::lose() {
    if (!game().layout()) click(game().grid().centre());
    click(game().layout()->mines().back());
    wait(1s);
}

std::string Player::words() const {
    const View now = view();
    return (now.page ? wordsOf(*now.page) : "") + footerOf(now);
}

}  // namespace minesweeper
