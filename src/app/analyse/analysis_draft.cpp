#include "app/analyse/analysis_draft.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/text.hpp"

namespace minesweeper::app {
namespace {

constexpr const char* positionSetting = "analyse-position";
constexpr const char* openSetting = "analyse-open";

/// A character for each `Tile`. Unlike the text notation, this reads back whatever was written, possible or not.
constexpr std::string_view tileLetters = "012345678#F?";

std::string encodePosition(const Position& position) {
    std::string text = toText(position.difficulty()) + '\n';
    for (const Tile tile : position.tiles()) text += tileLetters[static_cast<std::size_t>(tile)];
    return text;
}

std::optional<Position> decodePosition(std::string_view text) {
    try {
        Position position(parseDifficulty(readLine(text)));
        if (std::ssize(text) != position.grid().cellCount() || !hasOnly(tileLetters, text)) return std::nullopt;
        for (const Cell cell : position.grid()) {
            position.set(cell, static_cast<Tile>(tileLetters.find(text[position.grid().indexOf(cell)])));
        }
        return position;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

}  // namespace

bool AnalysisDraft::restore(const store::SettingTexts& stored) {
    if (const auto found = stored.find(positionSetting); found != stored.end()) {
        if (std::optional<Position> position = decodePosition(found->second))
            editor_ = PositionEditor(std::move(*position));
    }
    wasOpen_ = stored.contains(openSetting);
    return wasOpen_;
}

void AnalysisDraft::replaceWith(Position position) {
    const bool isBlank = !editor_.canUndo() && editor_.position() == Position(beginner);
    editor_.replaceWith(std::move(position));
    if (isBlank) editor_.clearSteps();
}

void AnalysisDraft::save(bool isOpen) {
    if (std::exchange(savedRevision_, editor_.revision()) != editor_.revision()) {
        store_->write(positionSetting, [position = editor_.position()](store::Database& database) {
            store::saveSetting(database, positionSetting, encodePosition(position));
        });
    }
    if (std::exchange(wasOpen_, isOpen) == isOpen) return;
    store_->write(openSetting, [isOpen](store::Database& database) {
        isOpen ? store::saveSetting(database, openSetting, "1") : store::deleteSetting(database, openSetting);
    });
}

}  // namespace minesweeper::app
