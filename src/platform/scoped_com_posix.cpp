#include "platform/scoped_com.hpp"

namespace minesweeper::platform {

bool ScopedCom::start() { return false; }

void ScopedCom::stop() {}

}  // namespace minesweeper::platform
