#include "cli/hunt_journal.hpp"

#include "os/descriptor.hpp"
#include "text/format.hpp"

#include <filesystem>

namespace boggle::cli {
namespace {

constexpr std::string_view hunt_format = "boggle-best";
constexpr int hunt_version = 1;

/// A last line with no end was being written when the program died.
bool take_whole_line(std::ifstream& file, std::string& line) {
  return std::getline(file, line) && !file.eof();
}

}  // namespace

Json json_of(std::span<const ScoredBoard> boards) {
  Json list = Json::array();
  for (const auto& [board, totals] : boards)
    list.push_back(
        {{"board", to_string(board)}, {"count", totals.words}, {"points", totals.points}});
  return list;
}

HuntJournal::HuntJournal(const std::string& folder, bool resume) : path_(folder + "/runs.jsonl") {
  std::ifstream file(path_, std::ios::binary);
  std::string line;
  if (!take_whole_line(file, line)) return;
  if (!resume)
    throw Error("it holds a search already; go on with --resume, or give another --out", 0, folder);
  try {
    const Json header = Json::parse(line);
    if (header.at("format").get<std::string>() != hunt_format)
      throw Error("it is another kind of journal", 1, path_);
    if (header.at("version") > hunt_version) throw Error("it is from a newer boggle", 1, path_);
    settings_ = header.at("settings");
    static_cast<void>(seed());
  } catch (const Json::exception&) {
    throw Error("this is not the start of a search's journal", 1, path_);
  }
}

std::optional<std::uint64_t> HuntJournal::seed() const {
  return settings_.is_null() ? std::nullopt
                             : std::optional(settings_.at("seed").get<std::uint64_t>());
}

void HuntJournal::begin(const Json& settings, const Notation& notation, RecordSearch& search) {
  for (const auto& setting : settings_.items())
    if (settings.value(setting.key(), Json()) != setting.value())
      throw Error(formatted("to resume, give the same {} as before; the first line here has {}",
                            setting.key(), dump(setting.value())),
                  0, path_);

  std::ifstream file(path_, std::ios::binary);
  std::string line;
  std::size_t whole_bytes = 0;
  for (std::size_t number = 1; take_whole_line(file, line); ++number) try {
      whole_bytes += line.size() + 1;
      if (number == 1) continue;
      const Json entry = Json::parse(line);
      std::vector<ScoredBoard> boards;
      for (const Json& one : entry.at("boards"))
        boards.push_back({parse_board(one.at("board").get<std::string>(), notation),
                          {one.at("count"), one.at("points")}});
      if (entry.contains("run"))
        search.recall({entry["run"], boards});
      else
        for (const ScoredBoard& scored : boards) search.offer(scored);
    } catch (const std::exception&) {
      throw Error("the line is damaged; delete it to resume", number, path_);
    }

  std::error_code ignored;  // Writing will tell.
  std::filesystem::create_directories(std::filesystem::path(path_).parent_path(), ignored);
  std::filesystem::resize_file(path_, whole_bytes, ignored);
  file_.open(path_, std::ios::binary | std::ios::app);
  if (settings_.is_null() || !file_)
    write({{"format", hunt_format}, {"version", hunt_version}, {"settings", settings}});
}

void HuntJournal::append(const RecordSearch::Finished& finished) {
  write({{"run", finished.run}, {"boards", json_of(finished.boards)}});
}

void HuntJournal::append(std::span<const ScoredBoard> boards) {
  write({{"boards", json_of(boards)}});
}

void HuntJournal::write(const Json& line) {
  if (!(file_ << dump(line) + '\n' << std::flush))
    throw Error("cannot write it: " + system_reason(), 0, path_);
}

}  // namespace boggle::cli
