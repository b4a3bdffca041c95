#include "referee/submissions/java_builder.hpp"

#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/error.hpp>

#include <cstdlib>
#include <fstream>

namespace boggle::referee {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

std::string class_path_of(const Paths& paths) {
  return joined(std::vector<std::string>(paths.begin(), paths.end()), ":");
}

/// The start of what javac said, with files named as the student knows them.
std::string for_student(std::string said, const fs::path& source_folder) {
  constexpr std::size_t most_bytes = 2000;
  const std::string folder = source_folder.string() + '/';
  for (std::size_t at = 0; (at = said.find(folder, at)) != std::string::npos;)
    said.erase(at, folder.size());
  if (said.size() > most_bytes) said = said.substr(0, said.rfind('\n', most_bytes)) + "\n…";
  return std::string(trimmed(printable_lines(said)));
}

/// An error of several lines, which `Error` would put on one.
struct CompileError {
  std::string message;
};

}  // namespace

bool suits_java(const Dice& dice, const Rules& rules) {
  for (std::size_t die = 0; die < dice.size().cell_count(); ++die)
    for (const Tile face : dice.faces(die))
      if (const auto letters = dice.tile_set().code_points(face);
          face != TileSet::qu && (letters.size() > 1 || letters == U"Q"))
        return false;
  return rules.diagonals;
}

JavaBuilder::TemporaryFolder::TemporaryFolder() {
  std::string pattern = fs::absolute(fs::temp_directory_path() / "boggle-XXXXXX");
  if (::mkdtemp(pattern.data()) == nullptr)
    throw Error("cannot make it: " + system_reason(), 0, pattern);
  path = pattern;
}

JavaBuilder::TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

JavaBuilder::JavaBuilder(Sandbox sandbox, Paths libraries, std::size_t memory_bytes)
    : sandbox_(std::move(sandbox)), class_path_(std::move(libraries)), memory_bytes_(memory_bytes) {
  if (!find_program("javac") || !find_program("java"))
    throw Error("Java submissions need a JDK; install the package default-jdk-headless");
  Sources kit;
  for (const EmbeddedFile& file : java_kit_files()) kit.files[std::string(file.name)] = file.bytes;
  try {
    compile(kit, folder() / "kit");
  } catch (const CompileError& error) {
    throw Error("javac cannot compile the Java kit: " + error.message);
  }
  // First, so that no submission can stand in for one of its classes.
  class_path_.insert(class_path_.begin(), folder() / "kit/classes");
}

std::string JavaBuilder::compile(const Sources& sources, const fs::path& place) const {
  const fs::path classes = place / "classes";
  fs::create_directories(classes);
  // The -J options halve the time that javac takes to start.
  Confined javac{{"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Xmx512m",
                  "-proc:none", "-Xlint:all,-serial,-path", "-encoding", "UTF-8", "-cp",
                  class_path_of(class_path_) + ':' + classes.string(), "-d", classes},
                 class_path_,
                 {classes}};
  for (const auto& [name, text] : sources.files) {
    const fs::path file = place / "sources" / name;
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file) << text << std::flush))
      throw Error("cannot write it", 0, file.string());
    javac.command.push_back(file);
  }
  const Finished finished = run_to_end(sandbox_.wrap(javac), 60s, 1 << 20);
  std::string said = for_student(finished.errors + finished.output, place / "sources");
  if (finished.exit_code != 0) throw CompileError{said.empty() ? "javac did not finish" : said};
  return said;
}

Entrant JavaBuilder::build(const Submission& submission, std::size_t number) const {
  const fs::path place = folder() / std::to_string(number);
  Entrant entrant{
      submission.name, {}, submission.path.filename(), Build{false, submission.is_archive}};
  try {
    const Sources sources = read_sources(submission);
    std::string all_text;
    for (const auto& [name, text] : sources.files) all_text += name + text;
    entrant.identity += " (" + fingerprint(all_text) + ')';
    entrant.build->has_right_name = sources.has_right_name;
    entrant.build->warnings = compile(sources, place);
    Paths class_path = class_path_;
    class_path.push_back(place / "classes");
    // The rest of the memory is for the JVM itself.
    const std::size_t heap_mib = (memory_bytes_ >> 20) * 3 / 4;
    entrant.program = {
        {"java", formatted("-Xmx{}m", heap_mib), "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp",
         class_path_of(class_path), "boggle.Bot", sources.player_class},
        class_path};
  } catch (const CompileError& error) {
    entrant.build->error = error.message;
  } catch (const std::exception& error) {
    entrant.build->error = printable(error.what());
  }
  return entrant;
}

}  // namespace boggle::referee
