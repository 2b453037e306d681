#include "window/look/font_library.hpp"

#include <fstream>
#include <limits>

#include "window/look/font_tables.hpp"

namespace minesweeper {
namespace {

bool hasGlyph(const LoadedFont& font, char32_t character) {
    return TTF_GlyphIsProvided32(font.handle.get(), character) != 0;
}

/// Empty if it cannot be read.
std::string bytesOfFont(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error || size > std::numeric_limits<int>::max()) return {};
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) return {};
    return bytes;
}

Owned<TTF_Font> openFace(std::string_view file, int face) {
    constexpr int closesStream = 1;
    constexpr int anySize = 16;
    SDL_RWops* const stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    return Owned<TTF_Font>(TTF_OpenFontIndexRW(stream, closesStream, anySize, face));
}

}  // namespace

FontLibrary::FontLibrary() {
    if (fontFor(U'A', FontWeight::Regular) == nullptr || fontFor(U'A', FontWeight::Bold) == nullptr)
        refuse("error.no_font"_text);
}

const LoadedFont* FontLibrary::fontFor(char32_t character, FontWeight weight) {
    const auto [chosen, isNew] = chosen_.try_emplace({character, weight}, nullptr);
    if (isNew) chosen->second = choose(character, weight);
    return chosen->second;
}

const LoadedFont* FontLibrary::choose(char32_t character, FontWeight weight) {
    for (const LoadedFont* const font : inUse_[weight]) {
        if (hasGlyph(*font, character)) return font;
    }
    for (const FontPlace& place : search_.candidatesFor(character, weight)) {
        if (!tried_.contains(place)) tried_.emplace(place, load(place));
        const std::optional<LoadedFont>& font = tried_.at(place);
        if (!font || !hasGlyph(*font, character)) continue;
        inUse_[weight].push_back(&*font);
        return &*font;
    }
    return nullptr;
}

std::optional<LoadedFont> FontLibrary::load(const FontPlace& place) {
    const auto [entry, isNew] = files_.try_emplace(place.file);
    std::string& file = entry->second;
    if (isNew) file = bytesOfFont(place.file);
    Owned<TTF_Font> handle = imGuiCanRead(file, place.face) ? openFace(file, place.face) : nullptr;
    if (handle) return LoadedFont{file, place.face, std::move(handle)};
    // Such a file can be 30 MB, and its other faces are of the same kind. So they are given up with it.
    if (isNew) std::string().swap(file);
    return std::nullopt;
}

}  // namespace minesweeper
