#pragma once

// The last step of reading a board: fitting its rows of tiles into a rectangle.

#include "core/notation/rows.hpp"

#include <boggle/board.hpp>
#include <boggle/error.hpp>
#include <boggle/notation.hpp>

namespace boggle::notation {

/// Appends to `notes` what it assumed.
Board fit_grid(const TextRows& text, const Notation& notation, Notes& notes);

}  // namespace boggle::notation
