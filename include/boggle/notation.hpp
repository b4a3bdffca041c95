#pragma once

#include <boggle/board.hpp>
#include <boggle/error.hpp>
#include <boggle/language.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace boggle {

/// How to read the tiles of a board or of a set of dice.
struct Notation {
  Folding folding = {};
  bool plain_q = false;           ///< Q is a letter like any other, whatever the language.
  std::optional<Size> size = {};  ///< For tiles that come with no row breaks.

  bool q_means_qu() const { return !plain_q && !has_plain_q(folding.language); }
};

/// Reads one board from UTF-8 text in any form of docs/boards.md. Throws `Error`.
Board parse_board(std::string_view text, const Notation& notation = {}, Notes* notes = nullptr);

/// Reads one board from a file in any common encoding; "-" is standard input. Throws `Error`.
Board read_board(const std::string& path, const Notation& notation = {}, Notes* notes = nullptr);

/// The board on one line, such as "SNRT/OIEL/EQuTT/RSAT". It reads back as the same board.
std::string to_string(const Board& board);

/// Reads "4x4", rows first. Throws `Error`.
Size parse_size(std::string_view text);

}  // namespace boggle
