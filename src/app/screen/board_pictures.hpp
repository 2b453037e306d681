#pragma once

#include <memory>

#include "coach/course/lesson.hpp"
#include "engine/position.hpp"

namespace minesweeper::app {

// The pictures on cards. Each is made once, so that a front end can keep its drawing.

/// Returns a made-up game of that size, half played. It is no board that can be dealt.
[[nodiscard]] std::shared_ptr<const Position> sampleGameOf(Difficulty difficulty);
/// Returns a board of that size with every cell covered.
[[nodiscard]] std::shared_ptr<const Position> coveredBoardOf(Difficulty difficulty);
/// Returns the part of a lesson's board that it first speaks of.
[[nodiscard]] std::shared_ptr<const Position> pictureOf(const coach::Lesson& lesson);

}  // namespace minesweeper::app
