#pragma once

#include <memory>
#include <string_view>

namespace boggle {

/// Bytes that stay in memory as long as `owner` does.
struct SharedBytes {
  std::string_view bytes;
  std::shared_ptr<const void> owner;
};

}  // namespace boggle
