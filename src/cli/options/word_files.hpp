#pragma once

#include "setup/setup.hpp"

namespace boggle::cli {

/// With the words of each file that --demote, --require or --block names.
Setup with_word_files(Setup setup);

}  // namespace boggle::cli
