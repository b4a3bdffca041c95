#pragma once

// Many boards in one call. The arrays have one dimension, and the caller makes those for results.

#include "calls.hpp"

#include <boggle/dice.hpp>
#include <boggle/solver.hpp>

#include <variant>

namespace boggle::python {

// These return false if the time ran out.
bool score_letters(Solver& solver, const Notation& notation, const py::buffer& letters,
                   const py::buffer& words, const py::buffer& points, Seconds timeout);
bool score_boards(Solver& solver, const Notation& notation,
                  const std::vector<std::variant<std::string, Board>>& all, const py::buffer& words,
                  const py::buffer& points, Seconds timeout);

void shake_into(const Dice& dice, const Notation& notation, std::uint64_t seed, std::uint64_t first,
                const py::buffer& letters);

}  // namespace boggle::python
