#pragma once

#include "console/command.hpp"

#include <boggle/roller.hpp>

#include <optional>

namespace boggle::cli {

/// What boards are made to order.
struct ConstraintOptions {
  std::optional<Constraints> given;

  /// Those that a puzzle does not settle for itself.
  void declare(Command& command);
  void declare_for_rolls(Command& command);

private:
  Constraints& wanted() { return given ? *given : given.emplace(); }
};

/// Says why there is no such board.
Exit report_miss(const Board& nearest, const std::string& shortfall, bool is_complete);

}  // namespace boggle::cli
