#include "dictionary/list_layout.hpp"

#include "text/decimal.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/nested_list.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/limits.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>

namespace boggle {
namespace {

constexpr std::string_view separators = " \t,;|\"";
constexpr std::string_view column_separators = "\t,;|";

enum class Layout : std::uint8_t { word_a_line, columns, hunspell, tokens };

constexpr auto is_separator = [] {
  std::array<bool, 256> table{};
  for (const char c : separators) table.at(static_cast<unsigned char>(c)) = true;
  return [table](char c) { return table[static_cast<unsigned char>(c)]; };
}();

bool is_one_token(std::string_view line) { return std::ranges::none_of(line, is_separator); }

/// Removes and returns the next token, less any single quotes around it.
std::string_view take_token(std::string_view& text, std::string_view between = separators) {
  text.remove_prefix(std::min(text.find_first_not_of(between), text.size()));
  const std::string_view token = text.substr(0, text.find_first_of(between));
  text.remove_prefix(token.size());
  const bool quoted = token.size() > 2 && token.front() == '\'' && token.back() == '\'';
  return quoted ? token.substr(1, token.size() - 2) : token;
}

/// "9120", "0.25", "1e-5", and with their marks dropped "9,120" and "9 120".
std::optional<double> as_count(std::string_view field) {
  if (field.empty() || !is_digit(field.front())) return std::nullopt;
  if (const auto number = to_decimal(field)) return number;
  std::string digits(field);
  std::erase_if(digits, [](char c) { return c == ',' || c == '.' || c == ' ' || c == '\''; });
  return to_decimal(digits);
}

/// Calls `visit` with each line that is neither blank nor a comment, less the empty cells and
/// quotes at its ends.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    const bool opens_quote = line.starts_with('"');
    while (!line.empty() && is_separator(line.front())) line.remove_prefix(1);
    while (!line.empty() && is_separator(line.back())) line.remove_suffix(1);
    if (!line.empty() && line.front() != '#' && !line.starts_with("sep=")) visit(line, opens_quote);
  }
}

/// The fields of a line: between `delimiter`s, which quotes can hide.
std::vector<std::string_view> fields_of(std::string_view line, bool in_quotes, char delimiter) {
  std::vector<std::string_view> fields;
  for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
    if (at < line.size() && line[at] == '"') in_quotes = !in_quotes;
    if (at < line.size() && (in_quotes || line[at] != delimiter)) continue;
    const std::string_view field = trimmed(line.substr(start, at - start), " \"");
    if (!field.empty() || delimiter != ' ') fields.push_back(field);
    start = at + 1;
  }
  return fields;
}

/// "CAT a feline pet", "cat: a pet" or "cat - a pet".
bool is_definition(std::string_view line) {
  const std::u32string word = to_utf32(take_token(line));
  if (word.ends_with(':') || line.starts_with(" - ")) return true;
  const std::u32string rest = to_utf32(line);
  return std::ranges::any_of(word, is_upper_case) && std::ranges::none_of(word, is_lower_case) &&
         std::ranges::any_of(rest, is_lower_case);
}

/// "cat 9120" or "9120 cat", perhaps with more figures.
bool is_word_and_counts(std::string_view line) {
  std::size_t words = 0;
  std::size_t counts = 0;
  for (auto token = take_token(line); !token.empty(); token = take_token(line))
    ++(as_count(token) ? counts : words);
  return words == 1 && counts > 0;
}

/// What the lines look like, from a sample that is spread over the text.
class LineSample {
public:
  explicit LineSample(std::string_view text) {
    constexpr std::size_t stretches = 32;
    constexpr std::size_t stretch_bytes = 2048;
    const std::size_t stride = std::max(text.size() / stretches, stretch_bytes);
    while (!text.empty()) {
      for_each_line(text.substr(0, text.find('\n', stretch_bytes)),
                    [this](std::string_view line, bool in_quotes) { look_at(line, in_quotes); });
      text.remove_prefix(std::min(text.find('\n', stride), text.size()));
    }
  }

  Layout layout() const {
    if (is_most(one_token_)) return stems_ * 10 > lines_ ? Layout::hunspell : Layout::word_a_line;
    if (lines_ > 1 && (delimiter() != ' ' || is_most(spaced_columns_))) return Layout::columns;
    // Too short to have a majority, but a word a line all the same.
    return one_token_ * 2 == lines_ ? Layout::word_a_line : Layout::tokens;
  }

  /// The character that splits most lines into equally many fields, or else a space.
  char delimiter() const {
    for (const auto& [shape, lines] : shapes_)
      if (is_most(lines)) return shape.first;
    return is_most(tabbed_) ? '\t' : ' ';
  }

private:
  bool is_most(std::size_t lines) const { return lines * 2 > lines_; }

  void look_at(std::string_view line, bool in_quotes) {
    ++lines_;
    const std::size_t slash = line.find('/');
    if (slash != npos && slash > 0 && is_one_token(line.substr(0, slash))) {
      ++stems_;
      ++one_token_;
    } else if (is_one_token(line)) {
      ++one_token_;
    } else {
      look_at_fields(line, in_quotes);
    }
  }

  void look_at_fields(std::string_view line, bool in_quotes) {
    if (is_definition(line) || is_word_and_counts(line)) ++spaced_columns_;
    if (has_any(line, "\t")) ++tabbed_;
    for (const char delimiter : column_separators) {
      const auto fields = fields_of(line, in_quotes, delimiter);
      // A comma in a definition ends no column, and "cat, dog, emu" is a sentence of words.
      const bool is_prose = delimiter == ',' && line.find(", ") != npos && fields.size() > 2;
      if (fields.size() > 1 && is_one_token(fields.front()) && !is_prose)
        ++shapes_[{delimiter, fields.size()}];
    }
  }

  std::size_t lines_ = 0, one_token_ = 0, stems_ = 0, spaced_columns_ = 0, tabbed_ = 0;
  std::map<std::pair<char, std::size_t>, std::size_t> shapes_;
};

class EntryCollector {
public:
  ListEntries entries;

  void add(std::string_view word) {
    if (entries.words.size() == limits::word_list_entries)
      throw Error(formatted("the list is past the limit of {} entries",
                            with_commas(limits::word_list_entries)));
    entries.words.push_back(word);
  }

  void add_unless_phrase(std::string_view field) {
    if (is_one_token(field))
      add(field.starts_with('\'') ? take_token(field) : field);
    else if (entries.phrases++ == 0)
      entries.first_phrase = field;
  }

  void add_tokens(std::string_view text, std::string_view between) {
    for (auto token = take_token(text, between); !token.empty(); token = take_token(text, between))
      add(token);
  }

  /// The word is the first field that is not a figure. Its count is the next figure, or else the
  /// one before it, as `uniq -c` writes them.
  void add_columns(std::span<const std::string_view> fields) {
    const auto is_count = [](std::string_view field) { return as_count(field).has_value(); };
    const auto word = std::ranges::find_if_not(fields, is_count);
    if (word == fields.end()) return;
    const auto count = std::find_if(word, fields.end(), is_count);
    const bool has_count = count != fields.end() || word != fields.begin();

    if (!has_count && entries.words.empty() && is_header(*word)) return;
    const std::size_t before = entries.words.size();
    add_unless_phrase(trimmed(*word, ":"));
    has_met_count_ |= has_count;
    if (!has_met_count_ && before < 4 && std::ranges::any_of(fields, is_header))
      heading_rows_ = entries.words.size();
    if (entries.words.size() == before) return;
    entries.counts.push_back(as_count(count != fields.end() ? *count : fields[0]).value_or(0));
    if (count != fields.end()) ++counts_after_;
    if (!has_count && fields.size() > 1 && is_one_token(fields[1])) ++second_words_;
  }

  void finish_columns() {
    // Above rows with counts, a row that says "word" and all before it are headings.
    const auto headings = static_cast<std::ptrdiff_t>(has_met_count_ ? heading_rows_ : 0);
    entries.words.erase(entries.words.begin(), entries.words.begin() + headings);
    entries.counts.erase(entries.counts.begin(), entries.counts.begin() + headings);

    // Figures before the words that rise are row numbers, not counts.
    const bool rising = std::ranges::is_sorted(entries.counts);
    const auto counted_words =
        std::ranges::count_if(entries.counts, [](double count) { return count > 0; });
    if (static_cast<std::size_t>(counted_words) * 2 <= entries.words.size() ||
        (counts_after_ == 0 && rising))
      entries.counts.clear();
    if (second_words_ * 2 > entries.words.size())
      entries.warning = "only the first column was read";
  }

private:
  static bool is_header(std::string_view field) {
    const auto name = Folding{}(field);
    return name == "WORD" || name == "WORDS";
  }

  bool has_met_count_ = false;
  std::size_t heading_rows_ = 0;
  std::size_t counts_after_ = 0;
  std::size_t second_words_ = 0;
};

}  // namespace

bool is_nested_list(std::string_view text) {
  text = trimmed(text);
  if (!text.starts_with('[') && !text.starts_with('{')) return false;
  text = trimmed(text, " \t\n[{");
  return text.starts_with('"') || text.starts_with('\'');
}

ListEntries find_listed_entries(std::string_view text, std::string& storage) {
  // Among records such as {"word": "cat", "meaning": "a pet"}, only those values count.
  const bool has_records =
      trimmed(text).starts_with('[') && text.substr(0, 4096).find(R"("word":)") != npos;
  std::optional<std::string> key;
  read_nested_list(text, [&](ListPart part, std::string_view string) {
    const bool names_a_list = part == ListPart::open && string == "[";
    if (key && !has_records && !names_a_list) storage.append(*key) += '\0';
    if (part == ListPart::string && (!has_records || key == "word")) storage.append(string) += '\0';
    key = part == ListPart::key ? std::optional<std::string>(string) : std::nullopt;
    return true;
  });

  // A string is an entry, so that "ice cream" is a phrase and not two words.
  EntryCollector collector;
  for (std::string_view rest = storage; !rest.empty();)
    if (const std::string_view entry = trimmed(take_until(rest, '\0')); !entry.empty())
      collector.add_unless_phrase(entry);
  return std::move(collector.entries);
}

ListEntries find_entries(std::string_view text, Prefault prefault) {
  EntryCollector collector;

  const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
  reserve_to_fill(collector.entries.words, std::min(lines, limits::word_list_entries), prefault);

  const LineSample sample(text);
  switch (sample.layout()) {
    case Layout::word_a_line:
      // One quick pass over the text spares most lists a look at each line.
      if (has_any(text, separators) || has_any(text, "'"))
        for_each_line(text,
                      [&](std::string_view line, bool) { collector.add_unless_phrase(line); });
      else
        for_each_line(text, [&](std::string_view line, bool) { collector.add(line); });
      break;
    case Layout::columns:
      for_each_line(text, [&, delimiter = sample.delimiter()](std::string_view line, bool quoted) {
        collector.add_columns(fields_of(line, quoted, delimiter));
      });
      collector.finish_columns();
      break;
    case Layout::hunspell:
      for_each_line(text, [&](std::string_view line, bool) {
        if (!as_count(line)) collector.add_unless_phrase(line.substr(0, line.find_first_of("/\t")));
      });
      collector.entries.warning =
          "this is a Hunspell list, so only stems were read and inflections are missing";
      break;
    case Layout::tokens:
      for_each_line(text,
                    [&](std::string_view line, bool) { collector.add_tokens(line, " \t,;|\"[]"); });
      break;
  }
  return std::move(collector.entries);
}

}  // namespace boggle
