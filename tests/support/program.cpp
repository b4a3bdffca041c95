#include "support/program.hpp"

#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace boggle::test {
namespace {

std::string script_for(const std::string& command, const Folder& folder) {
  // scripts/release-check names a build for another system.
  const char* const other = std::getenv("BOGGLE_PROGRAM");
  const std::string bin =
      std::filesystem::path(other != nullptr ? other : BOGGLE_PROGRAM).parent_path().string();
  return folder.write(".script", "cd '" + folder.path() + "'; PATH='" + bin +
                                     "':$PATH; export TERM=xterm; unset NO_COLOR\n" + command +
                                     '\n');
}

}  // namespace

Outcome Program::run(const std::string& command, std::string_view input) const {
  const std::string line = "bash '" + script_for(command, folder) + "' <'" +
                           folder.write(".in", input) + "' >'" + folder.path(".out") + "' 2>'" +
                           folder.path(".err") + "'";
  const int status = std::system(line.c_str());
  Outcome outcome{WEXITSTATUS(status), folder.read(".out"), folder.read(".err")};
  // A sanitizer's exit code can pass for the one that the test expects.
  for (const char* const report : {"Sanitizer", "runtime error:"})
    EXPECT_THAT(outcome.err, testing::Not(testing::HasSubstr(report))) << command;
  return outcome;
}

std::string Program::output(const std::string& command, std::string_view input) const {
  Outcome outcome = run("set -o pipefail\n" + command, input);
  EXPECT_EQ(outcome.exit_code, 0) << command << '\n' << outcome.err;
  return std::move(outcome.out);
}

Outcome Program::run_in_terminal(const std::string& command, unsigned short width) const {
  const std::string script = script_for(command, folder);
  const winsize size{24, width, 0, 0};
  int terminal = -1;
  const pid_t child = ::forkpty(&terminal, nullptr, nullptr, &size);
  if (child == 0) {
    ::execlp("bash", "bash", script.c_str(), nullptr);
    ::_exit(127);
  }
  std::string shown;
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = ::read(terminal, buffer.data(), buffer.size())) > 0;)
    shown.append(buffer.data(), static_cast<std::size_t>(count));
  ::close(terminal);
  int status = 0;
  ::waitpid(child, &status, 0);
  std::erase(shown, '\r');
  return {WEXITSTATUS(status), shown, {}};
}

}  // namespace boggle::test
