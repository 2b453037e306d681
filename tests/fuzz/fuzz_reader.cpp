#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "support/reader_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace minesweeper;
    const std::string fault = faultInReading({reinterpret_cast<const char*>(data), size}, FileFormat::FUZZED_FORMAT);
    if (!fault.empty()) {
        std::fprintf(stderr, "%s\n", fault.c_str());
        std::abort();
    }
    return 0;
}
