#include "support.hpp"

#include <boggle/notation.hpp>

#include <optional>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace boggle;
  const fuzz::Input input(data, size);
  Notation notation{{input.language(), input.option(0)}, input.option(1)};
  if (input.option(2)) notation.size = {2, input.option(3) ? 3 : 1};

  Notes notes;
  std::optional<Board> board;
  try {
    board = read_board(input.path(), notation, &notes);
  } catch (const Error& error) {
    fuzz::require_printable(error.what());
    return 0;
  }
  for (const std::string& note : notes) fuzz::require_printable(note);
  fuzz::require(!notation.size || board->size() == notation.size, "a given size is kept");
  fuzz::require(parse_board(to_string(*board), notation) == *board, "a printed board reads back");
  return 0;
}
