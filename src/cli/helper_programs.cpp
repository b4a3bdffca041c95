#include "cli/helper_programs.hpp"

#include "os/file.hpp"
#include "text/format.hpp"

#include <boggle/error.hpp>

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace boggle::cli {

void hand_over(Command& command, const std::string& helper, char** argv) {
  command.run = [&command, helper, argv]() -> Exit {
    const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe");
    ::setenv(main_program_variable, self.c_str(), 1);
    // In a build folder, in an install, or through the link that scripts/run leaves to itself.
    for (const std::string& place : {"boggle-" + helper, BOGGLE_PATH_TO_HELPERS "/boggle-" + helper,
                                     std::string("boggle-build-and-run")}) {
      const std::filesystem::path program = self.parent_path() / place;
      ::execv(program.c_str(), argv);
      if (errno != ENOENT) throw Error("cannot run it: " + system_reason(), 0, program.string());
    }
    throw Error(formatted("this boggle was built without its {}; `scripts/run {}` builds it",
                          helper, command.name));
  };
}

}  // namespace boggle::cli
