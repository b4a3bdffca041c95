#include "referee/starter_pack.hpp"

#include "os/file.hpp"
#include "player/claims.hpp"
#include "referee/assignment.hpp"
#include "referee/grading/traps.hpp"
#include "referee/scratch_files.hpp"
#include "referee/submissions/java_tools.hpp"
#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

#include <boggle/dice.hpp>
#include <boggle/solver.hpp>

#include <cstdlib>

namespace boggle::referee {
namespace {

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
void add_from_kit(Files& pack, std::string_view folder, std::string_view start = {}) {
  for (const auto& [name, bytes] : kit_files())
    if (name.starts_with(formatted("{}/{}", folder, start)))
      pack[std::string(name.substr(folder.size() + 1))] = without_search(bytes);
}

void add_board(Files& pack, const TestBoard& test, Solver& solver) {
  const auto& [name, board, about] = test;
  const std::string path = formatted("boards/{}", name);
  std::string& rows = pack[path + ".txt"] = formatted("{} {}\n", board.rows(), board.cols());
  for (int row = 0; row < board.rows(); ++row)
    for (int col = 0; col < board.cols(); ++col)
      rows.append(board.letter({row, col})) += col + 1 < board.cols() ? ' ' : '\n';
  std::string& words = pack[path + ".words"];
  const Solution solution = solver.solve(board);
  for (const FoundWord& word : solution.words()) words.append(word.text) += '\n';
  pack[path + ".about"] = formatted("What this board tests: {}\n", about);
}

std::string list_of(const Dictionary& words) {
  const Rules rules;
  std::string list;
  words.for_each([&](std::string_view word, int) {
    if (rules.is_long_enough(static_cast<int>(word.size()))) list.append(word) += '\n';
  });
  return list;
}

std::vector<TestBoard> rolled_boards() {
  std::vector<TestBoard> boards;
  for (std::uint64_t number = 1; number <= 3; ++number)
    boards.push_back({formatted("random-{}", number), Dice::named("new").shake(number),
                      "Everything at once, since it was rolled. Mend the other tests first."});
  return boards;
}

/// Gives their names.
std::string add_boards(Files& pack, std::span<const TestBoard> boards, const Dictionary& words) {
  Solver solver(words);
  std::vector<std::string> names;
  for (const TestBoard& test : boards) {
    add_board(pack, test, solver);
    names.push_back(test.name);
  }
  return joined(names, " ");
}

/// "oneRowTest", which checks the board "one-row".
std::string junit_test_of(const std::vector<TestBoard>& traps, std::size_t place) {
  const std::string& name = traps[place].name;
  std::string method;
  for (std::size_t i = 0; i < name.size(); ++i)
    method += name[i] == '-' ? static_cast<char>(name[++i] - 'a' + 'A') : name[i];
  const std::string before =
      name == "two-boards-in-a-row" ? formatted("\"{}\", ", traps[place - 1].name) : "";
  return formatted(R"(
    @Test
    public void {}Test() throws Throwable {{
        check("trap-words", {}"{}");
    }}
)",
                   method, before, name);
}

/// The boards and the limit are the grader's, so that the two agree.
void add_graded_tests(Files& pack, const Assignment& course, std::chrono::microseconds time,
                      const Dictionary& words, const std::string& word_file) {
  const std::vector<TestBoard> traps = traps_for({course.size});
  pack["boards/trap-words.txt"] = list_of(words_of_traps());
  const std::string rolled = add_boards(pack, rolled_boards(), words);
  pack["boards/course.properties"] = formatted(
      "milliseconds={}\nmost-illegal={}\nwords={}\ntrap-words=boards/trap-words.txt\n"
      "traps={}\nrolled={}\nothers={} {} {}\n",
      std::chrono::ceil<std::chrono::milliseconds>(time).count(), Claims::most_illegal, word_file,
      add_boards(pack, traps, words_of_traps()), rolled,
      add_boards(pack, std::array{board_of_no_words({4, 4})}, words), rolled,
      add_boards(pack, std::array{board_of_many_words()}, words));

  std::string tests;
  for (std::size_t place = 0; place < traps.size(); ++place) tests += junit_test_of(traps, place);
  constexpr std::string_view mark = "to help you find a mistake.\n";
  std::string& source = pack.at("tests/SampleBoards.java");
  source.insert(source.find(mark) + mark.size(), tests);
}

Files example_assignments() {
  Files pack;
  add_from_kit(pack, "assignment");
  const std::string boards = pack.extract("tricky.txt").mapped();
  for (const auto& [language, main] :
       {std::pair("python", "boggle_solver.py"), {"cpp", "boggle_solver.cpp"}}) {
    const std::string path = formatted("{}/{}", language, main);
    pack[formatted("{}/tricky.txt", language)] = boards;
    pack[formatted("{}/submissions/skeleton/{}", language, main)] = pack.extract(path).mapped();
    pack[formatted("{}/submissions/solution/{}", language, main)] =
        std::ranges::find(kit_files(), "assignment/" + path, &EmbeddedFile::name)->bytes;
  }
  return pack;
}

void add_java_support(Files& pack) {
  for (const char* const start :
       {"boggle/Grid", "boggle/RetailDice", "boggle/WordFile", "tests/", ".vscode/"})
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

Files starter_pack(std::string_view name, const Dictionary& words,
                   std::optional<std::chrono::microseconds> time) {
  if (name == "assignment") return example_assignments();
  Files pack;
  add_from_kit(pack, name);
  const std::string word_file = name == "grinnell" ? "boggle/words.txt" : "words.txt";
  pack[word_file] = list_of(words);
  if (!words.notices().empty()) pack["notices/words.txt"] = words.notices();
  const Assignment* const course = built_in_assignment(name);
  if (course == nullptr) {
    add_boards(pack, traps_for({}), words);
    add_boards(pack, rolled_boards(), words);
    return pack;
  }

  add_java_support(pack);
  add_graded_tests(pack, *course, time.value_or(course->time), words, word_file);
  if (name == "carleton") {
    for (const char* const start : {"BoggleBoard", "boggle/LabSolver"})
      add_from_kit(pack, "java", start);
  } else {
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
