#pragma once

#include <string>
#include <vector>

#include "replay/formats/files.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

// One small game, spelled out in every format by code that shares nothing with the writers.

/// 5x3 with 2 mines and a 3BV of 5.
Layout sampleLayout();

struct SampleEvent {
    int milliseconds;
    MouseAction action;
    Point at;
};

/// They win in 2340 ms with three reveals, a flag and a chord.
std::vector<SampleEvent> sampleEvents();

inline const std::string sampleName = "扫雷";
inline const std::string sampleNameInGbk = "\xC9\xA8\xC0\xD7";

/// All before the events, or in version 4 all before the names of the metrics.
std::string evfStart(int version, int mode = 0);
std::string sampleEvf(int version);
std::string sampleAvf();
/// Version 2 has cells of 32 pixels, sets the flag before the recording, and makes a short detour.
std::string sampleRmv(int version, int mode = 0);
/// `kind` is the version byte, or 0 for the build that has no signature.
std::string sampleMvf(char kind);
std::string sampleOldMvf(int trailerSize);
/// All before the events. `settings` are more lines for the header.
std::string rawvfStart(const std::string& settings = {});
std::string sampleRawvf();

struct Sample {
    std::string title;
    FileFormat format;
    std::string bytes;
};

/// Every version of every replay format.
std::vector<Sample> allSamples();

}  // namespace minesweeper
