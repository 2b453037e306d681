#pragma once

#include <memory>
#include <vector>

#include "window/board/cell_image.hpp"

namespace minesweeper::window {

/// Small pictures of boards for cards, each painted once into a texture of its own.
class BoardThumbnails {
public:
    BoardThumbnails(SDL_Renderer* renderer, FontLibrary& fonts) : renderer_(renderer), fonts_(&fonts) {}

    /// What decides a picture's pixels.
    struct Request {
        std::shared_ptr<const Position> position;
        int cellSize = 0;
        bool isSilhouette = false;
        CellStyle style;
        friend bool operator==(const Request&, const Request&) = default;
    };

    /// The texture is valid until `trim` or `clear`.
    [[nodiscard]] SDL_Texture* textureOf(const Request& request);
    /// Drops all pictures once there are many. Call it between pages.
    void trim();
    void clear();

private:
    struct Picture {
        Request request;
        SdlPtr<SDL_Texture> texture;
    };
    /// One cell's image, which pictures of that size and style share.
    struct Stamp {
        int cellSize = 0;
        CellStyle style;
        Tile tile = Tile::Covered;
        CellCanvas canvas;
    };

    [[nodiscard]] SDL_Surface& stampOf(Tile tile, const Request& request);

    SDL_Renderer* renderer_;
    FontLibrary* fonts_;
    std::vector<Picture> pictures_;
    std::vector<Stamp> stamps_;
};

}  // namespace minesweeper::window
