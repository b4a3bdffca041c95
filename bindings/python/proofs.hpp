#pragma once

#include "calls.hpp"

namespace boggle::python {

void bind_proofs(py::module_& module);

}  // namespace boggle::python
