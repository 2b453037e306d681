#include "window/board/board_thumbnails.hpp"

#include <algorithm>

namespace minesweeper::window {
namespace {

/// In a smaller cell a digit cannot be read, so a dot of its colour stands for it.
constexpr int smallestForDigits = 12;

void paintTiny(CellCanvas& canvas, int size, Tile tile, const Theme& theme) {
    const int side = size > 3 ? size - 1 : size;
    canvas.clear(theme.background);
    canvas.fill({0, 0, side, side}, isOpen(tile) ? theme.open : theme.covered);
    if (tile == Tile::Zero || (!isOpen(tile) && tile != Tile::Flag)) return;
    const int dot = std::max(1, side - 2 * ((side + 2) / 4));
    canvas.fill({(side - dot) / 2, (side - dot) / 2, dot, dot},
                isOpen(tile) ? theme.numbers.at(static_cast<std::size_t>(tile) - 1) : theme.flag);
}

}  // namespace

SDL_Texture* BoardThumbnails::textureOf(const Request& request) {
    if (const auto found = std::ranges::find(pictures_, request, &Picture::request); found != pictures_.end())
        return found->texture.get();
    const Position& position = *request.position;
    const int size = request.cellSize;
    const SdlPtr<SDL_Surface> surface = own(SDL_CreateRGBSurfaceWithFormat(
        0, position.grid().width * size, position.grid().height * size, 32, SDL_PIXELFORMAT_RGB888));
    for (const Cell cell : position.grid()) {
        Tile tile = position[cell];
        if (request.isSilhouette) tile = isOpen(tile) ? Tile::Zero : Tile::Covered;
        Rect target{cell.column * size, cell.row * size, size, size};
        SDL_BlitSurface(&stampOf(tile, request), nullptr, surface.get(), &target);
    }
    pictures_.push_back({request, own(SDL_CreateTextureFromSurface(renderer_, surface.get()))});
    return pictures_.back().texture.get();
}

SDL_Surface& BoardThumbnails::stampOf(Tile tile, const Request& request) {
    for (Stamp& stamp : stamps_) {
        if (stamp.tile == tile && stamp.cellSize == request.cellSize && stamp.style == request.style)
            return stamp.canvas.surface();
    }
    CellCanvas& canvas =
        stamps_.emplace_back(Stamp{request.cellSize, request.style, tile, CellCanvas(*fonts_, request.cellSize)})
            .canvas;
    if (request.cellSize < smallestForDigits) {
        paintTiny(canvas, request.cellSize, tile, *request.style.theme);
    } else {
        paint(canvas, static_cast<view::Face>(tile), request.style);
    }
    SDL_SetSurfaceBlendMode(&canvas.surface(), SDL_BLENDMODE_NONE);
    return canvas.surface();
}

void BoardThumbnails::trim() {
    constexpr std::size_t mostPictures = 64;
    if (pictures_.size() > mostPictures) clear();
}

void BoardThumbnails::clear() {
    pictures_.clear();
    stamps_.clear();
}

}  // namespace minesweeper::window
