#include "referee/submissions/sources.hpp"

#include "os/encoding.hpp"
#include "os/file.hpp"
#include "referee/entrant.hpp"
#include "referee/limits.hpp"
#include "referee/submissions/archive.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/error.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace boggle::referee {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> archive_endings{".tar", ".tar.gz", ".tgz"};

/// As UTF-8 with no byte-order mark, since javac takes neither that nor a stray Latin-1 comment.
std::string as_utf8(std::string bytes) {
  std::string text = take_as_utf8(bytes, encoding_of(bytes));
  constexpr std::string_view mark = "\ufeff";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

/// Identifiers between slashes, and ".java". That leaves out "..", and macOS's "._" files.
bool is_source_path(std::string_view path) {
  if (!path.ends_with(".java") || path.starts_with('/')) return false;
  path.remove_suffix(5);
  return std::ranges::all_of(path, [](char c) {
    return is_digit(c) || is_upper(c) || is_lower(c) || c == '_' || c == '/';
  });
}

class SourceCollector {
public:
  explicit SourceCollector(std::string main_class) : main_class_(std::move(main_class)) {}

  void add(const std::string& path, std::string_view bytes) {
    bytes_ += bytes.size();
    if (++count_ > limits::source_files || bytes_ > limits::source_bytes)
      throw Error(formatted("it is past the limit of {} Java files or {} MiB", limits::source_files,
                            limits::source_bytes >> 20));
    std::string text = as_utf8(std::string(bytes));
    // Unit tests need a library that the tournament lacks, and an old copy would clash.
    const bool is_left_out = text.find("import org.junit") != npos ||
                             text.find("public class " + main_class_ + ' ') != npos;
    if (!is_left_out || fs::path(path).stem() == main_class_) sources.files[path] = std::move(text);
  }

  Sources sources;

private:
  std::string main_class_;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

/// The folder in boggle/ that is the student's: "ann", even in "Ann (1).tar".
std::string username_in(const std::map<std::string, std::string>& files,
                        const Submission& submission) {
  const std::string_view expected =
      trimmed(std::string_view(submission.name).substr(0, submission.name.find('(')));
  std::string others;
  for (const auto& [name, bytes] : files) {
    const fs::path member(name);
    if (member.filename() != "MyBogglePlayer.java") continue;
    const std::string username = member.parent_path().filename();
    if (member.parent_path().parent_path().filename() == "boggle" &&
        equal_but_for_case(username, expected))
      return username;
    others = ", only " + member.string();
  }
  throw Error(formatted("{} has no boggle/{}/MyBogglePlayer.java{}",
                        submission.path.filename().string(), expected, others));
}

/// javac lets a file's package differ from its folder, and the class is then not found.
void check_package(std::string source, const std::string& username) {
  std::erase_if(source, [](char c) { return has_any(" \t\r\n", {&c, 1}); });
  if (source.find("packageboggle." + username + ';') == npos)
    throw Error(
        formatted("MyBogglePlayer.java must have the line \"package boggle.{};\"", username));
}

Sources read_archive(const Submission& submission) {
  const std::map<std::string, std::string> files = java_files_in_archive(submission.path);
  const std::string username = username_in(files, submission);
  if (!is_source_path(username + ".java"))
    throw Error(in_quotes(username) + " cannot be the name of a Java package");
  SourceCollector collector("MyBogglePlayer");
  collector.sources.has_right_name = username == submission.name;
  collector.sources.player_class = "boggle." + username + ".MyBogglePlayer";
  for (const auto& [member, bytes] : files) {
    const std::size_t start = ('/' + member).find("/boggle/" + username + '/');
    if (start == npos || !is_source_path(member.substr(start)) || member.find("..") != npos)
      continue;
    collector.add(member.substr(start), bytes);
    if (start != 0 && member.substr(0, start) != "./") collector.sources.has_right_name = false;
  }
  check_package(collector.sources.files["boggle/" + username + "/MyBogglePlayer.java"], username);
  return std::move(collector.sources);
}

/// Shallowest first. A link might lead to a rival's work.
std::vector<fs::path> java_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error))
    if (!entry->is_symlink() && entry->is_regular_file() && entry->path().extension() == ".java" &&
        !entry->path().filename().string().starts_with('.'))
      files.push_back(entry->path());
  std::ranges::sort(files, {}, [](const fs::path& file) {
    return std::tuple(file.filename() != "BoggleSolver.java", std::ranges::distance(file), file);
  });
  return files;
}

Sources read_solver(const Submission& submission) {
  const auto text_of = [](const fs::path& file) {
    return std::string(InputFile(file).map(limits::source_bytes).bytes);
  };
  const std::vector<fs::path> files = fs::is_directory(submission.path)
                                          ? java_files_in(submission.path)
                                          : std::vector{submission.path};
  const auto solver = std::ranges::find_if(files, [&](const fs::path& file) {
    return file.filename() == "BoggleSolver.java" ||
           text_of(file).find("class BoggleSolver") != npos;
  });
  if (solver == files.end())
    throw Error(std::ranges::count(files, "MyBogglePlayer.java", &fs::path::filename) > 0
                    ? "a MyBogglePlayer is handed in as an archive: tar cf USERNAME.tar boggle"
                    : "there is no BoggleSolver.java");

  const auto is_rival = [&](const fs::path& file) {
    return file != *solver && file.filename() == solver->filename() &&
           std::ranges::distance(file) == std::ranges::distance(*solver);
  };
  if (std::ranges::any_of(files, is_rival))
    throw Error(
        "it has several BoggleSolver.java; a folder of the whole class goes after --submissions");
  if (const std::string text = '\n' + text_of(*solver); text.find("\npackage ") != npos)
    throw Error("BoggleSolver.java must have no package line");

  SourceCollector collector("BoggleSolver");
  collector.add("BoggleSolver.java", text_of(*solver));
  for (const fs::path& file : files) {
    const std::string name = file.filename();
    const bool is_starter_code = name == "BoggleBoard.java" || name == "BoggleGame.java";
    if (file != *solver && file.parent_path() == solver->parent_path() && is_source_path(name) &&
        !is_starter_code)
      collector.add(name, text_of(file));
  }
  collector.sources.player_class = "SolverPlayer";
  collector.sources.has_right_name = solver->filename() == "BoggleSolver.java";
  return std::move(collector.sources);
}

}  // namespace

std::optional<Submission> submission_at(const fs::path& path) {
  std::error_code missing;
  if (!fs::exists(path, missing)) return std::nullopt;
  const fs::path whole = fs::absolute(path).lexically_normal();
  const std::string file = (whole.has_filename() ? whole : whole.parent_path()).filename();
  if (fs::is_directory(path, missing)) return Submission{checked_name(file), path, false};
  if (file == "BoggleSolver.java")
    return Submission{checked_name(whole.parent_path().filename().string()), path, false};
  if (file.ends_with(".java")) return Submission{checked_name(whole.stem().string()), path, false};
  for (const std::string_view ending : archive_endings)
    if (file.ends_with(ending))
      return Submission{checked_name(file.substr(0, file.size() - ending.size())), path, true};
  return std::nullopt;
}

std::vector<Submission> submissions_in(const std::string& folder,
                                       const std::function<void(const fs::path&)>& skip) {
  std::error_code error;
  const std::set<fs::path> entries(fs::directory_iterator(folder, error), {});
  if (error) throw Error("cannot read it: " + error.message(), 0, folder);
  std::vector<Submission> submissions;
  for (const fs::path& entry : entries) {
    const std::string name = entry.filename();
    if (name.starts_with('.') || name == "__MACOSX" || fs::exists(entry / "journal.jsonl", error))
      continue;
    if (const auto submission = submission_at(entry))
      submissions.push_back(*submission);
    else
      skip(entry);
  }
  if (submissions.empty())
    throw Error("there is no USERNAME.tar or NAME/BoggleSolver.java in it", 0, folder);
  return submissions;
}

bool holds_a_class(const fs::path& folder) {
  std::error_code error;
  const auto has_solver = [&](const fs::path& place) {
    return fs::exists(place / "BoggleSolver.java", error);
  };
  const auto is_submission = [&](const fs::path& entry) {
    return has_solver(entry) || std::ranges::any_of(archive_endings, [&](std::string_view ending) {
             return entry.native().ends_with(ending);
           });
  };
  return !has_solver(folder) &&
         std::ranges::count_if(fs::directory_iterator(folder, error), is_submission) > 1;
}

Sources read_sources(const Submission& submission) {
  return submission.is_archive ? read_archive(submission) : read_solver(submission);
}

}  // namespace boggle::referee
