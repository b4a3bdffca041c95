#pragma once

#include <boggle/board.hpp>
#include <boggle/deadline.hpp>
#include <boggle/rules.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace boggle {

/// The limit of a search that must compare every path.
std::uint64_t most_steps_on(const Board& board);
[[noreturn]] void refuse_paths(const Board& board);

/// The path by which a word in tile form scores most, of all or of those `through` a cell. Empty if
/// there is none. Throws `Error` if the deadline passes.
std::vector<Cell> best_path(std::u32string_view word, const Board& board, const Rules& rules,
                            const Deadline& deadline, std::optional<Cell> through = {});

}  // namespace boggle
