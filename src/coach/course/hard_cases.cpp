#include "coach/course/parts.hpp"

namespace minesweeper::coach {
namespace {

// The pictures keep their rows.
// clang-format off
Lesson chainLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.chain.first"_text,
         .board = {"??*?????",
                   "*??*??*?",
                   "1111112?",
                   "0000001*"},
         .marks = {"........",
                   "~~+.....",
                   "AB......",
                   "........"}},
        {.text = "lesson.chain.second"_text,
         .marks = {"........",
                   "..+~~...",
                   "AB.C....",
                   "........"}},
        {.text = "lesson.chain.third"_text,
         .marks = {"........",
                   "..+~~+..",
                   "AB.CD...",
                   "........"}},
    };
    return {"chain", "lesson.chain"_text, "lesson.chain.idea"_text, steps, Pattern::Chain};
}

Lesson arrangementsLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.arrangements.suppose"_text,
         .board = {"??*????",
                   "*?121??",
                   "????*?*"},
         .marks = {"...~...",
                   "..ABC..",
                   "...~..."}},
        {.text = "lesson.arrangements.fails"_text,
         .marks = {"...+...",
                   "..ABC..",
                   "...+..."}},
        {.text = "lesson.arrangements.agree"_text,
         .marks = {".+~+~+.",
                   ".+ABC+.",
                   ".+~+~+."}},
    };
    return {"arrangements", "pattern.arrangements"_text, "lesson.arrangements.idea"_text, steps, Pattern::Arrangements};
}

Lesson mineCountLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.mine_count.stuck"_text,
         .board = {"??100",
                   "?*210",
                   "12F10",
                   "01110"},
         .marks = {".~A..",
                   "~~...",
                   "B....",
                   "....."}},
        {.text = "lesson.mine_count.count"_text,
         .marks = {"++A..",
                   "+!...",
                   "B....",
                   "....."}},
    };
    return {"mine-count", "pattern.mine_count"_text, "lesson.mine_count.idea"_text, steps, Pattern::MineCount};
}

Lesson pocketsLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.pockets.walled"_text,
         .board = {"*10001*?",
                   "?31001??",
                   "FF1001??",
                   "221001*?",
                   "000001?*"},
         .marks = {"~A......",
                   "~.......",
                   "........",
                   "........",
                   "........"}},
        {.text = "lesson.pockets.now"_text,
         .marks = {"~.......",
                   "~.......",
                   "........",
                   "........",
                   "........"}},
        {.text = "lesson.pockets.ask"_text,
         .task = Task::GuessInPocket,
         .board = {"1??10000",
                   "*?*10122",
                   "???101FF",
                   "???1013?",
                   "*?*1001*"},
         .marks = {".~......",
                   "~~......",
                   "........",
                   ".......~",
                   ".......~"}},
        {.text = "lesson.pockets.done"_text,
         .marks = {"........",
                   "........",
                   "........",
                   ".......~",
                   ".......~"}},
    };
    return {"pockets", "lesson.pockets"_text, "lesson.pockets.idea"_text, steps};
}

Lesson guessLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.guess.near"_text,
         .board = {"2*????",
                   "*???*?",
                   "??*???",
                   "????*?"},
         .marks = {"A~....",
                   "~~....",
                   "......",
                   "......"}},
        {.text = "lesson.guess.far"_text,
         .marks = {"......",
                   "......",
                   "......",
                   ".....%"}},
    };
    return {"guess", "pattern.guess"_text, "lesson.guess.idea"_text, steps, Pattern::Guess};
}
// clang-format on

}  // namespace

std::vector<Lesson> hardLessons() {
    return {chainLesson(), arrangementsLesson(), mineCountLesson(), pocketsLesson(), guessLesson()};
}

}  // namespace minesweeper::coach
