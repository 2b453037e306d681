#pragma once

#include <span>
#include <string_view>

namespace minesweeper::platform {

/// A file of assets/, compiled into the program.
struct Asset {
    std::string_view path;
    std::string_view bytes;
};

[[nodiscard]] std::span<const Asset> allAssets();

/// Returns the bytes of the asset at `path`, or an empty view if there is none.
[[nodiscard]] inline std::string_view assetAt(std::string_view path) {
    for (const Asset& asset : allAssets()) {
        if (asset.path == path) return asset.bytes;
    }
    return {};
}

}  // namespace minesweeper::platform
