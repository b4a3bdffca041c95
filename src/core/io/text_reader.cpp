#include "core/io/text_reader.hpp"

#include "core/io/tidy.hpp"
#include "core/memory.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace boggle {
namespace {

using namespace std::string_view_literals;

/// Small enough that the threads of `score` share even a short list of boards evenly.
constexpr std::size_t block_bytes = 8 << 10;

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

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    if (static_cast<unsigned char>(text.front()) < 0x80)
      text.remove_prefix(1);
    else if (take_code_point(text) == bad_utf8)
      return false;
  }
  return true;
}

/// Latin-1 as Windows writes it, with letters and quotes among the control codes.
char32_t from_windows_1252(char byte) {
  constexpr std::u32string_view from_0x80 =
      U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0x80 && code < 0xa0 ? from_0x80[code - 0x80U] : code;
}

}  // namespace

TextReader::TextReader(InputFile file, std::size_t longest_line, Notes* notes)
    : bytes_(std::move(file)), longest_line_(longest_line), notes_(notes) {}

std::string_view TextReader::next() {
  std::size_t end = 0;
  while (end == 0 && !ended_) {
    const std::size_t searched = pending_.size();
    if (searched > longest_line_)
      throw Error(fmt::format("the line is past the limit of {} MiB", longest_line_ >> 20),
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

  const std::string_view lines = tidy(as_utf8(lines_), tidied_);
  line_ = next_line_;
  next_line_ += static_cast<std::size_t>(std::ranges::count(lines, '\n'));
  return lines;
}

std::size_t TextReader::end_of_whole_lines(std::size_t from) const {
  for (std::size_t end = pending_.size(); end > from; --end)
    if (pending_[end - 1] == '\n' || pending_[end - 1] == '\r') return end;
  return 0;
}

void TextReader::read_more() {
  std::array<char, block_bytes> block{};
  const std::size_t count = bytes_.read(block);
  raw_.append(block.data(), count);
  ended_ = count == 0;

  const bool is_start = !std::exchange(started_, true);
  if (is_start) detect_encoding();
  if (encoding_.unit_bytes == 1)
    pending_ += std::exchange(raw_, {});
  else
    decode_wide_units();

  if (is_start && pending_.find('\0') != std::string::npos)
    throw Error("this is binary data, not text", 0, name());
  if (ended_ && !raw_.empty())
    throw Error("the text ends in the middle of a character", next_line_, name());
}

void TextReader::detect_encoding() {
  for (const auto& [start, what] : not_text)
    if (raw_.starts_with(start))
      throw Error(fmt::format("this is {}; save it as plain text or CSV", what), 0, name());

  // Without a byte-order mark, UTF-16 shows by its zeros, which all fall on one side.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < raw_.size(); ++at) zeros[at % 2] += raw_[at] == '\0' ? 1U : 0U;
  const auto mostly_at = [&](std::size_t side) {
    return zeros[side] * 32 > raw_.size() && zeros[side] > zeros[1 - side] * 8;
  };

  if (raw_.starts_with("\xff\xfe\0\0"sv)) {
    encoding_ = {4, false};
  } else if (raw_.starts_with("\0\0\xfe\xff"sv)) {
    encoding_ = {4, true};
  } else if (raw_.starts_with("\xff\xfe") || raw_.starts_with("\xfe\xff")) {
    encoding_ = {2, raw_[0] == '\xfe'};
  } else if (mostly_at(0) || mostly_at(1)) {
    encoding_ = {2, mostly_at(0)};
  }
}

void TextReader::decode_wide_units() {
  const std::size_t width = encoding_.unit_bytes;
  const auto unit_at = [&](std::size_t at) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i)
      unit = unit << 8 |
             static_cast<unsigned char>(raw_[at + (encoding_.big_endian ? i : width - 1 - i)]);
    return unit;
  };
  std::size_t at = 0;
  for (; at + width <= raw_.size(); at += width) {
    char32_t c = unit_at(at);
    if (c >= 0xd800 && c < 0xdc00) {
      if (at + 2 * width > raw_.size()) break;
      if (const char32_t low = unit_at(at + width); low >= 0xdc00 && low < 0xe000) {
        c = 0x10000 + ((c - 0xd800) << 10) + (low - 0xdc00);
        at += width;
      }
    }
    const bool is_character = c < 0xd800 || (c >= 0xe000 && c <= 0x10ffff);
    append_utf8(pending_, is_character ? c : U'\ufffd');
  }
  raw_.erase(0, at);
}

// Decided line by line, since lists get pasted together from files in different encodings.
std::string_view TextReader::as_utf8(std::string_view lines) {
  if (is_utf8(lines)) return lines;
  recoded_.clear();
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find_first_of("\r\n") + 1);
    lines.remove_prefix(line.size());
    if (is_utf8(line))
      recoded_ += line;
    else
      for (const char byte : line) append_utf8(recoded_, from_windows_1252(byte));
  }
  if (!std::exchange(met_latin1_, true) && notes_ != nullptr)
    notes_->push_back(printable(name()) + " is not UTF-8, so it was read as Latin-1");
  return recoded_;
}

std::string read_text(InputFile file, std::size_t limit, Notes* notes) {
  const std::size_t size = file.size().value_or(0);
  if (size > limit) refuse_size(file.name(), limit);
  TextReader reader(std::move(file), limit, notes);
  std::string text;
  reserve_to_fill(text, size + 1);
  for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
    if (text.size() + lines.size() > limit) refuse_size(reader.name(), limit);
    text += lines;
  }
  return text;
}

}  // namespace boggle
