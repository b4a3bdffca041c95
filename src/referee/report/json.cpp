#include "referee/report/report.hpp"

#include "text/json.hpp"

#include <boggle/notation.hpp>

namespace boggle::referee {
namespace {

Json json_of(const Standing& standing, std::span<const Standing> field) {
  const Record& record = *standing.record;
  Json faults;
  Json reasons = Json::object();
  for (std::size_t fault = 0; fault < fault_names.size(); ++fault) {
    const std::string name(fault_names[fault]);
    faults[name] = record.faults[fault].rounds;
    if (record.faults[fault].rounds > 0) reasons[name] = record.faults[fault].first_reason;
  }
  Json duels = Json::array();
  for (const Standing& other : field) {
    if (&other == &standing) continue;
    const auto [wins, draws, losses] = duel(record, *other.record);
    duels.push_back(
        {{"name", other.record->name}, {"wins", wins}, {"draws", draws}, {"losses", losses}});
  }
  return {{"name", record.name},
          {"rank", standing.rank},
          {"tied", standing.is_tied},
          {"lead_may_be_luck", standing.lead_may_be_luck},
          {"points", standing.points},
          {"raw_points", standing.raw_points},
          {"words", standing.words},
          {"illegal", standing.illegal},
          {"wall_us", standing.time.count()},
          {"median_us", standing.median_time.count()},
          {"cpu_us", record.cpu.count()},
          {"peak_bytes", record.peak_bytes},
          {"faults", faults},
          {"reasons", reasons},
          {"head_to_head", duels}};
}

Json json_of(const Grade& grade) {
  Json checks = Json::array();
  for (const Check& check : grade.checks) {
    Json entry{{"name", check.name}, {"passed", check.passed()}, {"problems", check.problems}};
    if (check.board) entry["board"] = to_string(*check.board);
    if (!check.passed() && !check.advice.empty()) entry["advice"] = check.advice;
    checks.push_back(entry);
  }
  Json earned = Json::object();
  for (std::size_t i = 0; i < rubric.size(); ++i)
    if (grade.earned[i])
      earned[std::string(rubric[i].name)] = *grade.earned[i] ? rubric[i].points : 0;
  return {{"name", grade.name},       {"passed", grade.passed()},
          {"points", grade.points()}, {"out_of", grade.possible_points()},
          {"rubric", earned},         {"warnings", grade.warnings},
          {"checks", checks}};
}

}  // namespace

std::string as_json(const Results& results, std::span<const Standing> standings) {
  Json rows = Json::array();
  for (const Standing& standing : standings) rows.push_back(json_of(standing, standings));
  return dump({{"seed", results.seed},
               {"rounds", results.puzzles.size()},
               {"time_us", results.time.count()},
               {"floor_us", results.floor.count()},
               {"standings", rows}}) +
         '\n';
}

std::string as_json(std::span<const Grade> grades) {
  Json rows = Json::array();
  for (const Grade& grade : grades) rows.push_back(json_of(grade));
  return dump({{"grades", rows}}) + '\n';
}

}  // namespace boggle::referee
