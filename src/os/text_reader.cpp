#include "os/text_reader.hpp"

#include "os/memory.hpp"
#include "text/advice.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace boggle {
namespace {

/// Small enough that the threads of `score` share even a short list of boards evenly.
constexpr std::size_t block_bytes = 8 << 10;

constexpr std::size_t most_piped_gzip_bytes = std::size_t{512} << 20;

struct Signature {
  std::string_view start;
  std::string_view what;
};

constexpr std::array<Signature, 7> not_text{{
    {"PK\x03\x04", "a zip archive, or an Excel or Word document"},
    {"\xd0\xcf\x11\xe0", "an Excel or Word document"},
    {"{\\rtf", "a rich-text document"},
    {"%PDF-", "a PDF document"},
    {"\xfd\x37zXZ", "compressed with xz"},
    {"\x28\xb5\x2f\xfd", "compressed with zstd"},
    {"BZh91AY", "compressed with bzip2"},
}};

void refuse_other_formats(std::string_view head, std::string_view name) {
  for (const auto& [start, what] : not_text)
    if (head.starts_with(start))
      throw Error(formatted("this is {}; save it as plain text or CSV", what), 0, name);
}

}  // namespace

TextReader::TextReader(InputFile file, std::size_t longest_line, Notes* notes, Quotes quotes)
    : file_(std::move(file)), longest_line_(longest_line), notes_(notes), quotes_(quotes) {}

std::string_view TextReader::next() {
  std::size_t end = 0;
  while (end == 0 && !ended_) {
    const std::size_t searched = pending_.size();
    if (searched > longest_line_)
      throw Error(formatted("the line is past the limit of {} MiB", longest_line_ >> 20),
                  next_line_, name());
    read_more();
    // The halves of a CRLF can arrive apart.
    if (!pending_.empty() && std::exchange(after_carriage_return_, false) && pending_[0] == '\n')
      pending_.erase(0, 1);
    end = end_of_whole_lines(searched);
  }
  if (end == 0) {
    if (pending_.empty()) return {};
    pending_ += '\n';
    end = pending_.size();
  }
  after_carriage_return_ = pending_.back() == '\r';
  lines_.swap(pending_);
  pending_.assign(lines_, end);
  lines_.resize(end);

  if (!is_ascii(lines_) && !is_utf8(lines_)) convert_lines();
  const std::string_view lines = tidy(lines_, tidied_, quotes_);
  line_ = next_line_;
  next_line_ += static_cast<std::size_t>(std::ranges::count(lines, '\n'));
  return lines;
}

/// Latin-1 goes a line at a time, since a list that was pasted together may have both encodings.
void TextReader::convert_lines() {
  if (named_decoder_) {
    lines_ = named_decoder_->take(lines_);
    return;
  }
  if (!latin_1_decoder_) {
    latin_1_decoder_.emplace(latin_1);
    if (notes_ != nullptr)
      notes_->push_back(formatted("{} is not UTF-8, so it was read as Latin-1; {}",
                                  printable(name()), advice::give_encoding));
  }
  std::string converted;
  for (std::size_t start = 0, end = 0; start < lines_.size(); start = end) {
    end = lines_.find_first_of("\r\n", start) + 1;
    std::string line = lines_.substr(start, end - start);
    converted += is_utf8(line) ? line : latin_1_decoder_->take(line);
  }
  lines_.swap(converted);
}

std::size_t TextReader::end_of_whole_lines(std::size_t from) const {
  for (std::size_t end = pending_.size(); end > from; --end)
    if (pending_[end - 1] == '\n' || pending_[end - 1] == '\r') return end;
  return 0;
}

/// One name serves all the files of a command, so a file that is plainly Unicode goes by that.
void TextReader::choose_decoder() {
  const std::string found = encoding_of(raw_);
  if (found != "utf-8" && found != latin_1)
    decoder_.emplace(found);
  else if (!file_.encoding().empty())
    (raw_.find('\0') == std::string::npos ? named_decoder_ : decoder_).emplace(file_.encoding());
}

void TextReader::read_more() {
  const bool is_start = !std::exchange(started_, true);
  if (is_start) file_.undo_gzip(most_piped_gzip_bytes);
  std::array<char, block_bytes> block{};
  const std::size_t count = file_.read(block);
  raw_.append(block.data(), count);
  ended_ = count == 0;

  if (is_start) {
    refuse_other_formats(raw_, name());
    choose_decoder();
  }
  pending_ += decoder_ ? decoder_->take(raw_) : std::exchange(raw_, {});

  if (is_start && pending_.find('\0') != std::string::npos)
    throw Error("this is binary data, not text", 0, name());
  if (ended_ && !raw_.empty())
    throw Error("the text ends in the middle of a character", next_line_, name());
}

std::string read_text(InputFile file, std::size_t limit, Notes* notes, Quotes quotes) {
  const std::size_t size = file.size().value_or(0);
  if (size > limit) refuse_size(file.name(), limit);
  TextReader reader(std::move(file), limit, notes, quotes);
  std::string text;
  text.reserve(size + 1);
  prefault(text.data(), size);
  for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
    if (text.size() + lines.size() > limit) refuse_size(reader.name(), limit);
    text += lines;
  }
  return text;
}

}  // namespace boggle
