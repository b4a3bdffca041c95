#include "cli/referee/gradescope_kit.hpp"

#include "cli/referee/marking.hpp"
#include "core/size.hpp"
#include "os/process.hpp"
#include "referee/assignment.hpp"
#include "referee/scratch_files.hpp"
#include "referee/submissions/command_builder.hpp"
#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/json.hpp"

#include <link.h>
#include <sys/auxv.h>
#include <sys/utsname.h>

#include <set>

namespace boggle::cli {
namespace {

namespace fs = std::filesystem;
using referee::contents_of;
using referee::Files;

/// With its loader and every library, so that it runs on a Linux of any age.
void add_this_program(Files& kit) {
  if (utsname system{}; ::uname(&system) != 0 || std::string_view(system.machine) != "x86_64")
    throw Error("Gradescope runs on x86-64, so its autograder must be made on such a machine");
  std::map<std::string, fs::path> parts{{"boggle-referee", own_program()}};
  ::dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t, void* to) {
        if (const fs::path path = library->dlpi_name; path.has_parent_path())
          static_cast<decltype(parts)*>(to)->emplace(
              library->dlpi_addr == ::getauxval(AT_BASE) ? "loader" : path.filename(), path);
        return 0;
      },
      &parts);
  for (const auto& [name, path] : parts) kit["grader/" + name] = contents_of(path);
}

/// As JSON, which is YAML too. Its other settings are among the options by now.
void add_assignment(Files& kit, const referee::Assignment& assignment,
                    std::span<const referee::TestBoard> boards) {
  Json yaml{{"main", assignment.main},
            {"build", assignment.build},
            {"run", assignment.run},
            {"time", formatted("{}us", assignment.time.count())}};
  if (assignment.size) yaml["size"] = size_text(*assignment.size);
  std::set<std::string> named;
  for (const auto& [path, bytes] : referee::instructors_files(assignment)) {
    kit["files/" + path] = bytes;
    named.insert("files/" + fs::path(path).begin()->string());
  }
  yaml["files"] = named;
  for (const referee::TestBoard& test : boards) {
    kit["instructors.txt"] += to_string(test.board) + '\n';
    yaml["boards"] = "instructors.txt";
  }
  kit["assignment.yaml"] = dump(yaml) + '\n';
}

std::string packages_for(const GradeOptions& args, const referee::Rubric& rubric) {
  const auto& assignment = args.contest.assignment;
  const std::string main = assignment ? assignment->main : ".java";
  std::vector<std::string> lines = assignment ? assignment->packages : std::vector<std::string>{};
  if (main.ends_with(".java"))
    lines.emplace_back("openjdk-21-jdk-headless openjdk-17-jdk-headless default-jdk-headless");
  else
    lines.insert(lines.end(), {"python3", "g++", "make"});
  if (checks_style(rubric, args)) lines.emplace_back("checkstyle");
  return joined(lines, "\n") + '\n';
}

}  // namespace

Files gradescope_kit(const KitOptions& args) {
  const GradeOptions& grading = args.grading;
  referee::Rubric rubric = rubric_of(grading);
  Setup setup = grading.contest.setup();
  Files kit{{"packages", packages_for(grading, rubric)}};
  for (const auto& [path, bytes] : kit_files())
    if (path.starts_with("gradescope/")) kit[fs::path(path).filename()] = bytes;
  add_this_program(kit);

  // The default container has 768 MB in all.
  std::map<std::string, std::string> options = args.given;
  options.try_emplace("--memory", "512");
  const auto take_along = [&](const std::string& option, const std::string& name,
                              std::string bytes) {
    kit[options[option] = name] = std::move(bytes);
  };
  std::erase_if(rubric,
                [](const auto& item) { return item.criterion == referee::Criterion::by_hand; });
  take_along("--rubric", "rubric.txt", to_string(rubric));
  if (grading.contest.dict || setup.folding().language != Language::english) {
    const referee::TemporaryFolder scratch;
    setup.words().save(scratch.path / "words");
    take_along("--dict", "words.dict", contents_of(scratch.path / "words"));
  }
  if (setup.request().own_dice) take_along("--dice", "dice.txt", contents_of(options["--dice"]));
  if (grading.checkstyle)
    take_along("--checkstyle", "checkstyle.xml", contents_of(*grading.checkstyle));
  if (grading.contest.assignment) {
    add_assignment(kit, *grading.contest.assignment, instructors_boards(grading, setup));
    options["--assignment"] = "assignment.yaml";
  }

  std::string& arguments = kit["arguments"];
  for (const char* const done : {"--force", "--java-library", "--column", "--keep-capitalized"})
    options.erase(done);
  for (const auto& [name, value] : options)
    arguments += formatted("{}{}{}\n", name, value.empty() ? "" : "=", value);
  for (const std::string& jar : grading.contest.java_libraries) {
    const std::string name = formatted("library-{}.jar", kit.size());
    kit[name] = contents_of(jar);
    arguments += formatted("--java-library={}\n", name);
  }
  return kit;
}

}  // namespace boggle::cli
