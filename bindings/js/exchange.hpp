#pragma once

// All that passes between a WebAssembly module and JavaScript: a request in and a reply out, each
// some JSON and some bytes. src/module.ts is the other side.

#include "text/json.hpp"

#include <string>

namespace boggle::js {

struct Reply {
  std::string json;
  std::string bytes = {};
};

/// Each module defines this. What it throws is thrown in JavaScript.
Reply answer(const Json& request, std::string bytes);

}  // namespace boggle::js
