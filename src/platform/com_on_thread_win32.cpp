#include <objbase.h>

#include "platform/com_on_thread.hpp"

namespace minesweeper {

bool ComOnThread::start() { return SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED)); }

void ComOnThread::stop() { CoUninitialize(); }

}  // namespace minesweeper
