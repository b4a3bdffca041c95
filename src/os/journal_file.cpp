#include "os/journal_file.hpp"

#include "text/format.hpp"

#include <filesystem>
#include <fstream>

namespace boggle {
namespace {

bool take_whole_line(std::ifstream& file, std::string& line) {
  return std::getline(file, line) && !file.eof();
}

}  // namespace

JournalFile::JournalFile(const std::string& folder, const Format& format, bool resume)
    : format_(format), path_(formatted("{}/{}", folder, format.file_name)) {
  std::error_code ignored;  // Opening will tell.
  std::filesystem::create_directories(folder, ignored);
  file_ = open_file(path_, Opening::to_append);
  if (!file_) throw write_failure(path_);
  if (!lock_file(file_.get()))
    throw Error(formatted("another {} is writing to it", format_.work), 0, path_);
  read_start();
  if (!resume && !settings_.is_null())
    throw Error(formatted("it holds a {} already; go on with --resume, or give another --out",
                          format_.work),
                0, folder);
}

JournalFile::JournalFile(const std::string& folder, const Format& format)
    : format_(format), path_(formatted("{}/{}", folder, format.file_name)) {
  read_start();
}

void JournalFile::read_start() try {
  std::ifstream file(path_, std::ios::binary);
  if (!file) throw Error(ErrorCode::cannot_read, "cannot open it: " + system_reason(), 0, path_);
  std::string line;
  if (!take_whole_line(file, line)) {
    const std::string begun = formatted(R"({{"format":"{}")", format_.name);
    if (!line.starts_with(begun) && !begun.starts_with(line)) throw bad_start();
    return;
  }
  const Json start = Json::parse(line);
  if (start.at("format").get<std::string>() != format_.name) throw bad_start();
  version_ = start.at("version");
  if (version_ > format_.version)
    throw Error(ErrorCode::newer_version, "it is from a newer boggle", 1, path_);
  settings_ = start.at("settings");
  if (!settings_.is_object()) throw bad_start();
} catch (const Json::exception&) {
  throw bad_start();
}

Error JournalFile::bad_start() const {
  return Error(formatted("this is not the start of a {}'s journal", format_.work), 1, path_);
}

void JournalFile::begin(const Json& settings, const std::function<void(const Json&)>& take) {
  if (settings_.is_null()) {
    cut_after(0);
    append(dump({{"format", format_.name}, {"version", version_}, {"settings", settings}}));
    if (!flush_name_to_disk(path_)) throw write_failure(path_);
    return;
  }
  cut_after(read(take));
}

std::size_t JournalFile::read(const std::function<void(const Json&)>& take) const {
  std::ifstream file(path_, std::ios::binary);
  std::string line;
  std::size_t whole_bytes = 0;
  for (std::size_t number = 1; take_whole_line(file, line); ++number) try {
      whole_bytes += line.size() + 1;
      if (number > 1) take(Json::parse(line));
    } catch (const std::exception& fault) {
      const auto* const error = dynamic_cast<const Error*>(&fault);
      if (error != nullptr && error->code() == ErrorCode::past_limit) throw;
      throw Error(formatted("{}; to resume, delete this line and those after it",
                            error != nullptr ? error->cause() : "the line is damaged"),
                  number, path_);
    }
  if (!file.eof())
    throw Error(ErrorCode::cannot_read, "cannot read it: " + system_reason(), 0, path_);
  return whole_bytes;
}

void JournalFile::cut_after(std::size_t bytes) {
  std::error_code failure;
  std::filesystem::resize_file(path_, bytes, failure);
  if (failure) throw write_failure(path_, failure.message());
}

void JournalFile::append(std::string line) {
  const std::scoped_lock lock(mutex_);
  // After a line that was cut short, the next would join it and both would be lost.
  if (!failure_ && !write_all(file_.get(), line.append("\n"))) failure_ = system_reason();
  if (failure_) throw write_failure(path_, *failure_);
  if (const auto now = std::chrono::steady_clock::now(); now >= next_flush_) {
    next_flush_ = now + std::chrono::seconds(1);
    flush();
  }
}

void JournalFile::flush() {
  if (!flush_to_disk(file_.get())) throw write_failure(path_);
}

}  // namespace boggle
