#include "replay/mouse_rules.hpp"

#include <gmock/gmock.h>

#include "support/boards.hpp"

namespace minesweeper {
namespace {

using MouseAction::LeftPress, MouseAction::LeftRelease, MouseAction::RightPress, MouseAction::RightRelease,
    MouseAction::MiddlePress, MouseAction::MiddleRelease;
using Moves = std::vector<Move>;

constexpr Cell onNumber{0, 0};
constexpr Cell onCovered{1, 0};

Moves movesBy(const std::vector<std::pair<MouseAction, Cell>>& events) {
    const Position position = positionFrom("3x1/1\n1??");
    MouseRules rules;
    Moves moves;
    for (const auto& [action, cell] : events) {
        if (const auto move = rules.handle(action, cell, position, MoveKind::Mark)) moves.push_back(*move);
    }
    return moves;
}

TEST(MouseRules, RevealsOnReleaseAndFlagsOnPress) {
    EXPECT_EQ(movesBy({{LeftPress, onCovered}}), Moves{});
    EXPECT_EQ(movesBy({{LeftPress, onNumber}, {LeftRelease, onCovered}}), (Moves{{MoveKind::Reveal, onCovered}}));
    EXPECT_EQ(movesBy({{RightPress, onCovered}}), (Moves{{MoveKind::Mark, onCovered}}));
    EXPECT_EQ(movesBy({{LeftRelease, onCovered}}), Moves{});
}

TEST(MouseRules, TwoButtonsInAnyOrderMakeOneChord) {
    for (const auto& [down, thenDown] : {std::pair{LeftPress, RightPress}, {RightPress, LeftPress}}) {
        for (const auto& [up, thenUp] : {std::pair{LeftRelease, RightRelease}, {RightRelease, LeftRelease}}) {
            EXPECT_EQ(movesBy({{down, onNumber}, {thenDown, onNumber}, {up, onNumber}, {thenUp, onCovered}}),
                      (Moves{{MoveKind::Chord, onNumber}}));
        }
    }
}

TEST(MouseRules, AClickAndAHalfFlagsThenChords) {
    EXPECT_EQ(
        movesBy({{RightPress, onCovered}, {LeftPress, onNumber}, {LeftRelease, onNumber}, {RightRelease, onNumber}}),
        (Moves{{MoveKind::Mark, onCovered}, {MoveKind::Chord, onNumber}}));
}

TEST(MouseRules, ARightClickOnANumberIsWastedWhereverItEnds) {
    EXPECT_EQ(movesBy({{RightPress, onNumber}, {RightRelease, onCovered}}), (Moves{{MoveKind::Mark, offBoard}}));
}

TEST(MouseRules, AChordOffTheBoardIsNoMove) {
    EXPECT_EQ(movesBy({{MiddlePress, onNumber}, {MiddleRelease, offBoard}}), Moves{});
}

}  // namespace
}  // namespace minesweeper
