#include "cli/referee/commands.hpp"
#include "console/console.hpp"
#include "referee/starter_pack.hpp"
#include "referee/submissions/java_tools.hpp"
#include "text/format.hpp"

namespace boggle::cli {

Exit run_kit(const KitOptions& args) {
  if (args.operands.size() != 2)
    throw Error("name a pack and a folder for it, as in `boggle kit carleton lab4`");
  const std::filesystem::path folder = args.operands[1];
  const auto pack = referee::starter_pack(args.operands[0], args.words.load());
  for (const auto& [path, bytes] : pack)
    if (std::error_code missing; std::filesystem::exists(folder / path, missing))
      throw Error("it is there already; give a new folder", 0, (folder / path).string());
  for (const auto& [path, bytes] : pack) referee::write_new_file(folder / path, bytes);
  note(formatted("wrote {}; students start at {}", counted(pack.size(), "file"),
                 (folder / "README.md").string()));
  return Exit::done;
}

}  // namespace boggle::cli
