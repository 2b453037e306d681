#include "window/output_relay.hpp"

namespace minesweeper::window {

int withOutputRelayed(const std::function<int()>& program) { return program(); }

}  // namespace minesweeper::window
