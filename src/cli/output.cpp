#include "cli/output.hpp"

#include "engine/message.hpp"
#include "platform/system.hpp"

namespace minesweeper::cli {

void print(std::string_view text) {
    if (!platform::writeTo(platform::Stream::Output, text)) throwUserError("error.output_failed"_text);
}

void printJsonLine(const Json& json) { print(json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'); }

}  // namespace minesweeper::cli
