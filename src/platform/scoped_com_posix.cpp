#include "platform/scoped_com.hpp"

namespace minesweeper {

bool ScopedCom::start() { return false; }

void ScopedCom::stop() {}

}  // namespace minesweeper
