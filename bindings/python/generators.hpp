#pragma once

#include "calls.hpp"

namespace boggle::python {

/// Boards to order, puzzles, record boards and statistics.
void bind_generators(py::module_& module);

}  // namespace boggle::python
