#pragma once

#include <boggle/notation.hpp>

#include <cstdint>
#include <string_view>

namespace boggle::notation {

/// A set of dice is written like a board, a die a row, but any shape is likely for it.
enum class Content : std::uint8_t { board, dice };

Board parse(std::string_view text, Content content, const Notation& notation, Notes* notes);

}  // namespace boggle::notation
