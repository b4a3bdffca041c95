#include "cli/referee/marks_folder.hpp"

#include "cli/referee/file_kinds.hpp"
#include "cli/referee/marking.hpp"
#include "console/console.hpp"
#include "dictionary/fingerprint.hpp"
#include "referee/report/report.hpp"
#include "referee/scratch_files.hpp"
#include "referee/submissions/class_folder.hpp"
#include "referee/zip_file.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/utf8.hpp"

#include <set>

namespace boggle::cli {
namespace {

namespace fs = std::filesystem;
using referee::Entrant;
using referee::Grade;

constexpr int record_version = 1;

std::string bytes_of(const std::string& path) {
  return fs::is_regular_file(path) ? referee::contents_of(path) : "";
}

/// Letters and digits of a student's name and id, which make a file's name on any system.
class FileNames {
public:
  std::string next(const referee::Student& student) {
    std::u32string letters = to_utf32(student.name).substr(0, 40);
    if (!student.id.empty() && student.id != student.name)
      letters += U'_' + to_utf32(student.id).substr(0, 20);
    std::ranges::replace_if(
        letters, [](char32_t c) { return !is_letter(c) && (c < U'0' || c > U'9') && c != U'-'; },
        U'_');
    std::string name = to_utf8(letters);
    for (int number = 2; !taken_.insert(name).second; ++number)
      name = formatted("{}-{}", to_utf8(letters), number);
    return name;
  }

private:
  std::set<std::string> taken_;
};

}  // namespace

MarksFolder::MarksFolder(const GradeOptions& args, Outputs& outputs)
    : args_(args),
      outputs_(outputs),
      encoding_{args.contest.request.list.encoding,
                args.contest.request.list.language.value_or(Language::english)},
      record_{{"format", "boggle-class"},
              {"version", record_version},
              {"seed", args.contest.seed()},
              {"late_share", 0.0}} {
  if (args.gradebook && !args.out) throw Error("--gradebook needs --out, a folder for upload.csv");
  if (!args.gradebook && !args.gradebook_column.empty())
    throw Error("--gradebook-column needs --gradebook");
  Notes notes;
  if (args.gradebook) gradebook_.emplace(*args.gradebook, args.gradebook_column, encoding_, notes);
  show(notes);
  if (args.out) read_record();
  rubric_ = rubric_of(args, record_.value("rubric", ""));
  record_["rubric"] = to_string(rubric_);
  if (args.contest.given_seed) record_["seed"] = *args.contest.given_seed;
  if (args.late_share) record_["late_share"] = *args.late_share;
  if (!args.out || fs::exists(*args.out)) read_sheet(sheet_path(), notes);
  if (args.out && args.csv) check_copy();
}

std::string MarksFolder::path_of(std::string_view name) const {
  return fs::path(*args_.out) / name;
}

std::optional<std::string> MarksFolder::sheet_path() const {
  return args_.out ? path_of("grades.csv") : args_.csv;
}

void MarksFolder::read_record() {
  const std::string path = path_of(referee::class_record_file);
  if (!fs::exists(path)) {
    if (std::error_code none; !fs::is_empty(path_of("sources"), none) && !none && !args_.force)
      throw Error("it exists, and was not written by `grade`; give another folder, or --force", 0,
                  path_of("sources"));
    return;
  }
  Json stored = Json::parse(bytes_of(path), nullptr, false);
  if (stored.contains("version") && stored["version"] > record_version)
    throw Error(ErrorCode::newer_version, "it was written by a newer release of boggle", 0, path);
  if (!stored.is_object() || !stored["seed"].is_number_unsigned() ||
      !stored["rubric"].is_string() || !stored["late_share"].is_number())
    throw Error(ErrorCode::damaged, "it is damaged; delete it, and grade again with --force", 0,
                path);
  record_ = stored;
}

referee::GradeSheet MarksFolder::read_sheet(const std::optional<std::string>& path, Notes& notes) {
  referee::GradeSheet sheet(rubric_, record_["late_share"]);
  const bool is_sheet = path && fs::is_regular_file(*path) && sheet.read(*path, encoding_, notes);
  outputs_.reserve(path, "a CSV of grades", is_sheet);
  return sheet;
}

/// Beside --out, --csv is only a copy, and what was typed into it would be lost.
void MarksFolder::check_copy() {
  const std::string copy = bytes_of(*args_.csv);
  const bool is_untouched =
      record_.value("copy", Json()) == fingerprint(copy) || copy == bytes_of(*sheet_path());
  if (!is_untouched && !copy.empty() && !args_.force)
    throw Error(formatted("it exists, and is not the last run's copy; marks by hand go in {}. Give "
                          "another name, or --force to replace it",
                          *sheet_path()),
                0, *args_.csv);
  outputs_.reserve(args_.csv, "a CSV of grades", is_untouched);
}

void MarksFolder::begin(std::span<const Entrant> entrants) {
  if (!args_.out) return;
  std::error_code ignored;  // Writing will tell.
  fs::create_directories(*args_.out, ignored);
  outputs_.reserve(path_of(referee::class_record_file), kinds::class_record);
  outputs_.reserve(path_of("feedback.zip"), kinds::feedback_zip);
  if (gradebook_) {
    const bool is_ours = record_.contains("has_upload");
    outputs_.reserve(path_of("upload.csv"), "a gradebook that `grade` filled in", is_ours);
    record_["has_upload"] = true;
  }
  const std::string sources = fs::weakly_canonical(path_of("sources")).string() + '/';
  for (const auto& input : args_.contest.inputs())
    if (input && (fs::weakly_canonical(*input, ignored).string() + '/').starts_with(sources))
      throw Error("this command reads it, and would replace it; give another --out", 0, *input);
  FileNames names;
  for (const Entrant& entrant : entrants)
    for (const referee::Student& student : entrant.students())
      outputs_.reserve(path_of(names.next(student) + ".html"), kinds::student_page);
  deliver(path_of(referee::class_record_file), dump(record_) + '\n');
}

void MarksFolder::finish(std::span<Grade> grades, std::span<const Entrant> entrants) {
  for (Grade& grade : grades)
    grade.student.is_late |= gradebook_ && gradebook_->says_is_late(grade.student);
  // Again, since the instructor may have gone on working in it.
  Notes notes;
  referee::GradeSheet sheet = read_sheet(sheet_path(), notes);
  sheet.merge(grades, notes);
  const std::string csv = sheet.as_csv();
  if (args_.out) deliver(*sheet_path(), csv);
  if (args_.csv) deliver(*args_.csv, csv);
  if (args_.out && args_.csv && args_.csv != "-") {
    record_["copy"] = fingerprint(csv);
    deliver(path_of(referee::class_record_file), dump(record_) + '\n');
  }
  if (gradebook_) deliver(path_of("upload.csv"), gradebook_->filled(sheet.totals(), notes));
  if (args_.out) {
    write_pages(grades);
    write_sources(entrants);
    if (!gradebook_ && fs::exists(path_of("upload.csv")))
      notes.emplace_back("upload.csv is from an earlier run; --gradebook brings it up to date");
    notes.emplace_back(formatted("{} has grades.csv, {}feedback.zip and {}", *args_.out,
                                 gradebook_ ? "upload.csv, " : "", counted(grades.size(), "page")));
  }
  show(notes);
}

void MarksFolder::write_pages(std::span<const Grade> grades) const {
  FileNames names;
  referee::Files archive;
  for (const Grade& grade : grades) {
    const std::string name = names.next(grade.student) + ".html";
    const std::string& for_site = grade.student.feedback_path;
    deliver(path_of(name), archive[for_site.empty() ? name : for_site] = as_html(grade));
  }
  deliver(path_of("feedback.zip"), referee::zip_of(archive));
}

/// A group has one folder, or its members would be found to match.
void MarksFolder::write_sources(std::span<const Entrant> entrants) const {
  const fs::path sources = path_of("sources");
  const fs::path pending = sources / ".pending";
  FileNames names;
  for (const Entrant& entrant : entrants) {
    if (!entrant.build) continue;
    const fs::path folder = sources / names.next(entrant.students().front());
    fs::remove_all(pending);
    try {
      for (const auto& [path, text] : entrant.build->own_sources)
        referee::write_new_file(pending / path, text);
    } catch (const Error& error) {
      note(formatted("{} was left out of sources/: {}", entrant.name, error.what()));
      continue;
    }
    fs::remove_all(folder);
    if (fs::exists(pending)) fs::rename(pending, folder);
  }
  fs::remove_all(pending);
}

}  // namespace boggle::cli
