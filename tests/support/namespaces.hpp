#pragma once

// Tests cross many layers, so they see the names of all.
namespace minesweeper {

namespace platform {}
namespace jobs {}
namespace solver {}
namespace dealing {}
namespace replay {}
namespace coach {}
namespace store {}
namespace wording {}
namespace program {}
namespace view {}
namespace settings {}
namespace play {}
namespace app {}
namespace cli {}
namespace spoken {}
namespace console {}
namespace window {}

using namespace platform;
using namespace jobs;
using namespace solver;
using namespace dealing;
using namespace replay;
using namespace coach;
using namespace store;
using namespace wording;
using namespace program;
using namespace view;
using namespace settings;
using namespace play;
using namespace app;
using namespace cli;
using namespace spoken;
using namespace console;
using namespace window;

}  // namespace minesweeper
