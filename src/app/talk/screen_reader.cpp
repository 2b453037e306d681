#include "app/talk/screen_reader.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace minesweeper::app {

Message forScreenReader(const Message& sentence) {
    if (sentence.isVerbatim()) return sentence;
    std::vector<Message> arguments = sentence.arguments();
    const auto plusOne = [](const Message& number) { return Message(std::stoi(number.verbatim()) + 1); };
    if (sentence.key() == "cell.coordinates"_text)
        return makeMessage("cell.row_and_column"_text, plusOne(arguments[1]), plusOne(arguments[0]));
    if (sentence.key() == "spoken.work"_text) return {"mirror.work"_text, std::move(arguments)};
    if (sentence.key() == "spoken.opened_area"_text) {
        // The count of cells comes before the columns and rows.
        std::transform(arguments.begin() + 1, arguments.end(), arguments.begin() + 1, plusOne);
    } else {
        std::ranges::transform(arguments, arguments.begin(), forScreenReader);
    }
    return {sentence.key(), std::move(arguments)};
}

}  // namespace minesweeper::app
