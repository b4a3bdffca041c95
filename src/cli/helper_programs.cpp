#include "cli/helper_programs.hpp"

#include "os/descriptor.hpp"
#include "os/process.hpp"
#include "text/format.hpp"

#include <boggle/error.hpp>

#include <cerrno>
#include <filesystem>

namespace boggle::cli {

void hand_over(Command& command, const std::string& helper, char** argv) {
  command.run = [&command, helper, argv]() -> Exit {
    const std::filesystem::path self = own_program();
    set_environment(main_program_variable, self.string());
    // In a build folder, in an install, or through the link that scripts/run leaves to itself.
    for (const std::string& place : {"boggle-" + helper, BOGGLE_PATH_TO_HELPERS "/boggle-" + helper,
                                     std::string("boggle-build-and-run")}) {
      const std::filesystem::path program = self.parent_path() / place;
      become(program, argv);
      if (errno != ENOENT) throw Error("cannot run it: " + system_reason(), 0, program.string());
    }
#ifndef __linux__
    if (helper == "referee")
      throw Error("the referee runs only on Linux, where it can confine bots");
#endif
    throw Error(formatted("this boggle was built without its {}; `scripts/run {}` builds it",
                          helper, command.name));
  };
}

}  // namespace boggle::cli
