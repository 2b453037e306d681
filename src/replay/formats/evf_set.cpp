#include "replay/formats/evf_set.hpp"

#include <string>

#include "replay/formats/bytes.hpp"
#include "replay/formats/evf.hpp"
#include "replay/formats/fields.hpp"

namespace minesweeper::replay {

std::vector<Recording> readEvfSet(std::string_view bytes) {
    return withByteReader(bytes, [](ByteReader& in) {
        if (const int version = in.readU8(); version != 0)
            throwUserError("error.unknown_version"_text, std::string("EVFS"), version);
        const int checksumSize = in.readU16();
        std::vector<Recording> games;
        do {
            const std::string name = decodeName(in.readCString());
            const std::string_view game = in.readBytes(in.readU32());
            games.push_back(withErrorLocation("error.in_file"_text, name, [&] { return readEvf(game); }));
            games.back().log.shrink_to_fit();
            in.skip(checksumSize);
        } while (!in.peekRest().empty());
        return games;
    });
}

}  // namespace minesweeper::replay
