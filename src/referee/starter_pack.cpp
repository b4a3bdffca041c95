#include "referee/starter_pack.hpp"

#include "os/file.hpp"
#include "referee/grading/traps.hpp"
#include "referee/submissions/java_tools.hpp"
#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/dice.hpp>
#include <boggle/solver.hpp>

#include <cstdlib>

namespace boggle::referee {
namespace {

using Pack = std::map<std::string, std::string>;

std::string contents_of(const std::filesystem::path& file) {
  return std::string(InputFile(file).map(SIZE_MAX).bytes);
}

/// An example bot, with a reminder in place of the lines between its marks.
std::string without_search(std::string_view source) {
  constexpr std::string_view first_mark = "The search begins.";
  constexpr std::string_view last_mark = "The search ends.";
  const std::size_t first = source.find(first_mark);
  if (first == npos) return std::string(source);
  return formatted("{}TODO: write the search.{}", source.substr(0, first),
                   source.substr(source.find(last_mark) + last_mark.size()));
}

/// The kit's files whose names, below its `folder`, start with `start`.
void add_from_kit(Pack& pack, std::string_view folder, std::string_view start = {}) {
  for (const auto& [name, bytes] : kit_files())
    if (name.starts_with(formatted("{}/{}", folder, start)))
      pack[std::string(name.substr(folder.size() + 1))] = without_search(bytes);
}

void add_board(Pack& pack, std::string_view name, const Board& board, std::string_view about,
               Solver& solver) {
  const std::string path = formatted("boards/{}", name);
  std::string& rows = pack[path + ".txt"] = formatted("{} {}\n", board.rows(), board.cols());
  for (int row = 0; row < board.rows(); ++row)
    for (int col = 0; col < board.cols(); ++col)
      rows.append(board.letter({row, col})) += col + 1 < board.cols() ? ' ' : '\n';
  std::string& words = pack[path + ".words"];
  const Solution solution = solver.solve(board);
  for (const FoundWord& word : solution.words()) words.append(word.text) += '\n';
  pack[path + ".about"] = formatted("{}\n", about);
}

void add_words_and_boards(Pack& pack, const Dictionary& words, const std::string& word_file) {
  const Rules rules;
  std::string& list = pack[word_file];
  words.for_each([&](std::string_view word, int) {
    if (rules.is_long_enough(static_cast<int>(word.size()))) list.append(word) += '\n';
  });
  if (!words.notices().empty()) pack["notices/words.txt"] = words.notices();

  Solver solver(words);
  for (const Trap& trap : traps)
    add_board(pack, trap.name, parse_board(trap.board),
              formatted("What this board tests: {}", trap.about), solver);
  for (std::uint64_t number = 1; number <= 3; ++number)
    add_board(pack, formatted("random-{}", number), Dice::named("new").shake(number),
              "This board was rolled. The other tests try one thing each, so mend those first.",
              solver);
}

void add_java_support(Pack& pack) {
  for (const char* const start : {"boggle/Grid", "boggle/RetailDice", "boggle/WordFile", "tests/"})
    add_from_kit(pack, "java", start);
  const char* const named = std::getenv("BOGGLE_JAR_DIR");
  const std::filesystem::path jars = named != nullptr ? named : "/usr/share/java";
  for (const auto& [jar, package] :
       {std::pair("junit4.jar", "junit4"), {"hamcrest-core.jar", "libhamcrest-java"}}) {
    if (!std::filesystem::exists(jars / jar))
      throw Error(formatted(
          "the pack's tests need {}; install the package junit4, or set BOGGLE_JAR_DIR to "
          "a folder that has it",
          (jars / jar).string()));
    pack[formatted("lib/{}", jar)] = contents_of(jars / jar);
    if (const std::string notice = formatted("/usr/share/doc/{}/copyright", package);
        std::filesystem::exists(notice))
      pack[formatted("notices/{}.txt", package)] = contents_of(notice);
  }
}

}  // namespace

Pack starter_pack(std::string_view name, const Dictionary& words) {
  if (name != "carleton" && name != "grinnell" && name != "python" && name != "cpp")
    throw Error(in_quotes(name) + " is not one of carleton, grinnell, python, cpp");
  Pack pack;
  add_from_kit(pack, name);
  add_words_and_boards(pack, words, name == "grinnell" ? "boggle/words.txt" : "words.txt");
  if (name == "carleton") {
    add_java_support(pack);
    for (const char* const start : {"BoggleBoard", "boggle/LabSolver"})
      add_from_kit(pack, "java", start);
  } else if (name == "grinnell") {
    add_java_support(pack);
    for (const char* const start : {"boggle/Boggle", "boggle/starter/"})
      add_from_kit(pack, "java", start);
    // So that the master runs before the student has compiled anything of ours.
    const JavaTools tools({});
    for (const char* const type :
         {"BoggleMaster", "BogglePlayer", "Grid", "RetailDice", "WordFile"})
      pack[formatted("boggle/{}.class", type)] =
          contents_of(tools.kit() / formatted("boggle/{}.class", type));
    const std::string master = "boggle/ConcreteBoggleMaster.class";
    pack[master] = contents_of(tools.grader() / master);
  }
  return pack;
}

}  // namespace boggle::referee
