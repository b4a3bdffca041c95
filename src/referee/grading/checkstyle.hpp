#pragma once

#include "referee/entrant.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace boggle::referee {

/// A main file's errors of style. Nothing if there is no such file, or checkstyle cannot parse it.
using StyleErrors = std::optional<std::vector<std::string>>;

/// Throws `Error` unless checkstyle is installed.
void require_checkstyle();

/// Runs it on each entrant's main file, with the kit's configuration unless one is given. It may
/// write in `scratch`. Throws `Error` if the configuration is at fault.
std::vector<StyleErrors> check_style(std::span<const Entrant> entrants,
                                     const std::optional<std::string>& configuration,
                                     const Sandbox& sandbox, const std::filesystem::path& scratch);

}  // namespace boggle::referee
