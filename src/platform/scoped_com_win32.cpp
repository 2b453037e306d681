#include <objbase.h>

#include "platform/scoped_com.hpp"

namespace minesweeper::platform {

bool ScopedCom::start() { return SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED)); }

void ScopedCom::stop() { CoUninitialize(); }

}  // namespace minesweeper::platform
