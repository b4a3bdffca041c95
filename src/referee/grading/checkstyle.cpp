#include "referee/grading/checkstyle.hpp"

#include "referee/schedule.hpp"
#include "referee/scratch_files.hpp"
#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/error.hpp>

namespace boggle::referee {
namespace {

namespace fs = std::filesystem;

struct StyledFile {
  fs::path path;
  StyleErrors* errors;
};

/// The innermost cause in a stack trace.
std::string_view cause_in(std::string_view trace) {
  if (const std::size_t last = trace.rfind("Caused by: "); last != npos) trace.remove_prefix(last);
  return take_until(trace, '\n');
}

void take_errors(std::string_view report, const StyledFile& file) {
  // A configuration's basedir takes the start off each path.
  const std::string end_of_path = formatted("/{}/{}:", file.path.parent_path().filename().string(),
                                            file.path.filename().string());
  std::vector<std::string>& errors = file.errors->emplace();
  while (!report.empty()) {
    const std::string_view line = take_until(report, '\n');
    const std::string_view path = line.substr(0, line.find(':') + 1);
    if (!path.starts_with("[ERROR] ") || !path.ends_with(end_of_path)) continue;
    errors.push_back(printable(line.substr(path.rfind('/') + 1)));
    // That is how a configuration with haltOnException off reports what it cannot parse.
    if (errors.back().find("Got an exception") != npos) {
      file.errors->reset();
      return;
    }
  }
}

/// checkstyle stops at a file that it cannot parse. If it does not say which, the files are halved.
void check_files(std::span<const StyledFile> files, const Confined& start, const Sandbox& sandbox) {
  if (files.empty()) return;
  Confined checkstyle = start;
  for (const StyledFile& file : files) checkstyle.command.push_back(file.path);
  const Finished finished =
      run_to_end(sandbox.wrap(checkstyle), std::chrono::seconds(60), std::size_t{64} << 20);
  if (finished.output.find("Audit done.") != npos) {
    for (const StyledFile& file : files) take_errors(finished.output, file);
    return;
  }
  if (finished.exit_code && finished.output.find("Starting audit") == npos)
    throw Error(formatted("checkstyle cannot use its configuration: {}",
                          cause_in(finished.errors.empty() ? finished.output : finished.errors)));
  const auto culprit = std::ranges::find_if(files, [&](const StyledFile& file) {
    return finished.errors.find("processing " + file.path.string()) != npos;
  });
  if (culprit != files.end()) {
    for (const StyledFile& file : std::span(files.begin(), culprit))
      take_errors(finished.output, file);
    check_files({culprit + 1, files.end()}, start, sandbox);
  } else if (files.size() > 1) {
    check_files(files.first(files.size() / 2), start, sandbox);
    check_files(files.subspan(files.size() / 2), start, sandbox);
  }
}

}  // namespace

void require_checkstyle() {
  if (!find_program("checkstyle"))
    throw Error("this rubric needs checkstyle; install the package of that name");
}

std::vector<StyleErrors> check_style(std::span<const Entrant> entrants,
                                     const std::optional<std::string>& configuration,
                                     const Sandbox& sandbox, const fs::path& scratch) {
  const fs::path rules = configuration ? fs::absolute(*configuration) : scratch / "style/rules.xml";
  if (!configuration)
    write_new_file(
        rules,
        std::ranges::find(kit_files(), "carleton/checkstyle.xml", &EmbeddedFile::name)->bytes);
  // A course's configuration finds its suppressions by these, as its editors' plug-ins set them.
  const fs::path properties = scratch / "checkstyle.properties";
  write_new_file(properties, formatted("config_loc={0}\nbasedir={0}\nsamedir={0}\n",
                                       rules.parent_path().string()));
  const Confined start{{"checkstyle", "-c", rules, "-p", properties}, {rules.parent_path()}};

  std::vector<StyleErrors> errors(entrants.size());
  std::vector<StyledFile> files;
  for (std::size_t i = 0; i < entrants.size(); ++i)
    if (entrants[i].build && !entrants[i].build->main_file.empty())
      files.push_back({entrants[i].build->main_file, &errors[i]});
  for_each_part(std::span(files), 50,
                [&](std::span<const StyledFile> part) { check_files(part, start, sandbox); });
  return errors;
}

}  // namespace boggle::referee
