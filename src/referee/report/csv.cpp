#include "referee/report/report.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

namespace boggle::referee {
namespace {

/// A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe leads.
std::string cell(std::string_view text) {
  std::string safe = has_any(trimmed(text).substr(0, 1), "=+-@") ? "'" : "";
  for (const char c : text) safe.append(c == '"' ? 2 : 1, c);
  return has_any(safe, "\",;\n") ? '"' + safe + '"' : safe;
}

}  // namespace

std::string as_csv(std::span<const Standing> standings) {
  std::string text = formatted(
      "rank,name,points,raw_points,words,illegal,wall_us,median_us,cpu_us,peak_bytes,{}\n",
      joined(fault_names, ","));
  for (const Standing& row : standings) {
    const Record& record = *row.record;
    text += formatted("{},{},{},{},{},{},{},{},{},{}", row.rank, cell(record.name), row.points,
                      row.raw_points, row.words, row.illegal, row.time.count(),
                      row.median_time.count(), record.cpu.count(), record.peak_bytes);
    for (const Record::FaultCount& fault : record.faults) text += formatted(",{}", fault.rounds);
    text += '\n';
  }
  return text;
}

std::string as_csv(std::span<const Grade> grades) {
  std::string text = "name,";
  for (const RubricItem& item : rubric) text.append(item.name) += ',';
  text += "points,out_of,failed_checks\n";
  for (const Grade& grade : grades) {
    text += cell(grade.name) + ',';
    for (std::size_t i = 0; i < rubric.size(); ++i)
      text += grade.earned[i] ? formatted("{},", *grade.earned[i] ? rubric[i].points : 0) : ",";
    std::vector<std::string_view> failed;
    for (const Check& check : grade.checks)
      if (!check.passed()) failed.push_back(check.name);
    text += formatted("{},{},{}\n", grade.points(), grade.possible_points(), joined(failed, " "));
  }
  return text;
}

}  // namespace boggle::referee
