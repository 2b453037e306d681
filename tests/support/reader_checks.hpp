#pragma once

#include <string>
#include <string_view>

#include "replay/formats/files.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// What must hold for any bytes at all: they are refused, or what is read from them is sound and survives being written
/// and read again. Says what went wrong; empty if nothing did.
std::string faultInReading(std::string_view bytes, FileFormat format);

}  // namespace minesweeper
