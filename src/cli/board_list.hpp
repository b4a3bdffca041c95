#pragma once

#include "core/io/text_reader.hpp"

#include <boggle/board.hpp>
#include <boggle/error.hpp>
#include <boggle/notation.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace boggle::cli {

/// Opens a file of one board a line.
TextReader open_board_list(const std::string& path, Notes* notes);

/// The boards on some lines of such a file. Blank lines and comments are passed over.
struct BoardLines {
  struct Source {
    std::string_view text;  ///< Less the quotes and empty cells that a spreadsheet adds.
    std::size_t line;
  };

  std::vector<Board> boards;
  std::vector<Source> sources;  ///< One for each board.
  std::vector<Error> errors;    ///< One for each bad line.

  /// Replaces the contents with what `lines` hold.
  void parse(std::string_view lines, std::size_t first_line, const Notation& notation);
};

}  // namespace boggle::cli
