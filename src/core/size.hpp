#pragma once

#include <boggle/board.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace boggle {

/// The size of a board. Throws `Error`, naming `line`, if a side is below 1 or past the limit.
Size checked_size(std::int64_t rows, std::int64_t cols, std::size_t line = 0);

/// Throws `Error` if a cell holds a tile that is not in the set.
void check_tiles(std::span<const Tile> cells, const TileSet& tiles);

/// As --size takes it.
std::string size_text(Size size);

/// The square with that many cells, if there is one.
std::optional<Size> square_of(std::size_t cells);

}  // namespace boggle
