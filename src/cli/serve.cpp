#include "cli/commands.hpp"
#include "console/serve_options.hpp"
#include "core/io/file.hpp"

#include <unistd.h>

#include <filesystem>

namespace boggle::cli {

void add_serve(Command& program, char** argv) {
  ServeOptions::add_command(program, nullptr).run = [argv]() -> Exit {
    const std::filesystem::path here =
        std::filesystem::read_symlink("/proc/self/exe").parent_path();
    for (const std::filesystem::path& server :
         {here / "boggle-server", here / BOGGLE_PATH_TO_SERVER}) {
      ::execv(server.c_str(), argv);
      if (errno != ENOENT) throw Error("cannot run it: " + system_reason(), 0, server.string());
    }
    throw Error("this boggle was built without its server; `scripts/run serve` builds it");
  };
}

}  // namespace boggle::cli
