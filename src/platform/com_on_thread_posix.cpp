#include "platform/com_on_thread.hpp"

namespace minesweeper {

bool ComOnThread::start() { return false; }

void ComOnThread::stop() {}

}  // namespace minesweeper
