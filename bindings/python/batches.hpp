#pragma once

// Many boards in one call. The arrays have one dimension.

#include "calls.hpp"
#include "setup/setup.hpp"

#include <variant>

namespace boggle::python {

/// Boards of one shape, as a letter for each cell.
using Letters = std::pair<std::pair<int, int>, py::buffer>;
using Boards = std::variant<std::vector<std::variant<std::string, Board>>, Letters>;

/// The caller makes the arrays for the results.
void score_many(Setup& setup, const Boards& boards, const py::buffer& words,
                const py::buffer& points, Seconds timeout);

/// As `WordColumns::fill`.
py::dict solve_many(Setup& setup, const Boards& boards, const py::function& make, Seconds timeout);

void shake_into(Setup& setup, const Dice& dice, std::uint64_t seed, std::uint64_t first,
                const py::buffer& letters);

}  // namespace boggle::python
