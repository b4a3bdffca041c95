#pragma once

#include "support/folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <string>

namespace boggle::test {

struct Outcome {
  int exit_code;
  std::string out;
  std::string err;

  nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs shell commands in a folder of their own, with the real `boggle` first on the path.
class Program : public testing::Test {
protected:
  Outcome run(const std::string& command, std::string_view input = {}) const;

  /// What a command prints. The test fails unless every part of its last pipeline succeeds.
  std::string output(const std::string& command, std::string_view input = {}) const;

  /// The same as `run` with a terminal for standard output and error, which both come back as
  /// `out`.
  Outcome run_in_terminal(const std::string& command, unsigned short width = 80) const;

  Folder folder;
};

}  // namespace boggle::test
