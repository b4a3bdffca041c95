#include "dictionary/list_in_code.hpp"

#include "text/decimal.hpp"
#include "text/letters.hpp"
#include "text/nested_list.hpp"
#include "text/quoting.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <utility>

namespace boggle {
namespace {

/// The strings of one place in the structure.
struct Strings {
  std::string text;  ///< With a zero after each.
  std::vector<double> counts;

  std::size_t size() const { return counts.size(); }
  void add(std::string_view string) {
    text.append(string.substr(0, string.find('\0'))) += '\0';
    counts.push_back(0);
  }
};

bool is_one_of(std::string_view key, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](auto name) { return equal_but_for_case(key, name); });
}

/// Gathers each kind of string that may be the words, since only the whole shows which are.
class Structure {
public:
  bool visit(ListPart part, std::string_view text) {
    const std::string key = std::exchange(key_, part == ListPart::key ? text : "");
    if (part == ListPart::open) {
      open(key);
    } else if (part == ListPart::close) {
      if (!levels_.empty()) levels_.pop_back();
    } else if (levels_.empty()) {
      if (part == ListPart::string) loose_.add(text);
    } else if (part == ListPart::key) {
      take_key(text);
    } else if (part == ListPart::string) {
      take_string(key, text);
    } else if (const auto number = to_decimal(text)) {
      take_number(key, *number);
    }
    return true;
  }

  ListEntries entries(std::string& storage) && {
    ListEntries found;
    Strings& chosen = choose();
    if (&chosen == &first_fields_)
      found.warning =
          formatted("the records have no \"word\", so their {} was read", in_quotes(first_key_));
    std::string tidied;
    storage = tidy(chosen.text, tidied);
    std::string_view rest = storage;
    for (const double count : chosen.counts) {
      std::string_view string = trimmed(take_until(rest, '\0'));
      // Outside any list, a string is one that the program splits.
      if (&chosen == &loose_)
        for_each_word(string, [&](std::string_view word) { found.add(word); });
      else if (!string.empty() && found.add_unless_phrase(string))
        found.counts.push_back(count);
    }
    // Figures that are all alike, as in {"cat": 1, "dog": 1}, count nothing.
    if (std::ranges::adjacent_find(found.counts, std::not_equal_to{}) == found.counts.end() ||
        std::ranges::count(found.counts, 0.0) * 2 > std::ssize(found.counts))
      found.counts.clear();
    return found;
  }

private:
  struct Level {
    bool holds_words;            ///< It has a name such as "words".
    Strings* counted = nullptr;  ///< Where its last word went.
    double count = 0;
  };

  template <class Visit>
  static void for_each_word(std::string_view text, const Visit& visit) {
    while (!text.empty()) {
      const std::string_view word = text.substr(0, text.find_first_of(" \t\n,;|"));
      if (!word.empty()) visit(word);
      text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
  }

  void open(std::string_view key) {
    const bool is_named = levels_.size() == 1 &&
                          is_one_of(key, {"words", "wordlist", "dictionary", "data", "entries"});
    outermost_ += levels_.empty() ? 1U : 0U;
    levels_.push_back({is_named});
  }

  void take_key(std::string_view key) {
    Level& level = levels_.back();
    if (levels_.size() > 1 && !level.holds_words) return;
    (level.counted = levels_.size() == 1 ? &outer_keys_ : &inner_keys_)->add(key);
    const auto letters = Folding{}(key);
    keys_like_words_ += levels_.size() == 1 && letters && to_utf32(*letters).size() > 1 ? 1U : 0U;
  }

  void take_string(std::string_view key, std::string_view string) {
    Level& level = levels_.back();
    if (key.empty()) {
      (level.counted = &listed_)->add(string);
      if (levels_.size() == 2 && level.holds_words) named_list_.add(string);
    } else if (is_one_of(key, {"word"}) && (levels_.size() > 1 || is_one_token(string))) {
      (level.counted = &records_)->add(string);
      records_.counts.back() = level.count;
    } else if (levels_.size() <= 2 && (first_key_.empty() || key == first_key_)) {
      first_key_ = key;
      first_fields_.add(string);
    }
  }

  void take_number(std::string_view key, double number) {
    Level& level = levels_.back();
    const bool is_count = is_one_of(key, {"count", "freq", "frequency"});
    if (is_count) level.count = number;
    if (level.counted != nullptr && (is_count || level.counted != &records_))
      level.counted->counts.back() = number;
  }

  Strings& choose() {
    constexpr std::size_t most_fields = 16;
    const bool is_keyed_by_word = outermost_ == 1 && outer_keys_.size() > most_fields;
    if (records_.size() > (is_keyed_by_word ? 1 : 0)) return records_;
    if (!is_keyed_by_word && named_list_.size() >= outer_keys_.size() / 4 + 1) return named_list_;
    if (!is_keyed_by_word && inner_keys_.size() > outer_keys_.size()) return inner_keys_;
    if (first_fields_.size() > 1 && (outermost_ > 1 || outer_keys_.size() == 0))
      return first_fields_;
    // Keys may be words with their meanings, or else the names of groups such as "3" or "nouns".
    const bool has_groups =
        listed_.size() > 0 && (outer_keys_.size() == 1 || keys_like_words_ == 0 ||
                               listed_.size() > 50 * outer_keys_.size());
    if (outer_keys_.size() > 0 && !has_groups) return outer_keys_;
    // The lone string in brackets may be that of `split(" ")`.
    return listed_.size() > 1 || loose_.size() == 0 ? listed_ : loose_;
  }

  std::vector<Level> levels_;
  std::string key_, first_key_;
  std::size_t outermost_ = 0, keys_like_words_ = 0;
  Strings records_, first_fields_, outer_keys_, inner_keys_, named_list_, listed_, loose_;
};

/// Whether a quoted string comes first, or soon after the "=" or "export default" of some line.
bool looks_like_source(std::string_view text) {
  bool has_opened = false;
  bool is_source = false;
  std::size_t parts = 0;
  std::size_t since_sign = has_any(text.substr(0, 1), "[{(") ? 0 : SIZE_MAX / 2;
  read_source_code(text.substr(0, 1 << 14), [&](ListPart part, std::string_view name) {
    const bool is_sign =
        part == ListPart::bare && (name.ends_with('=') || name == "default" || name == "return");
    has_opened = !is_sign && (has_opened || part == ListPart::open);
    since_sign = is_sign ? 0 : since_sign + 1;
    is_source =
        (part == ListPart::string || part == ListPart::key) && since_sign <= (has_opened ? 8 : 0);
    is_source = is_source || (part == ListPart::string && since_sign == 1 && name.size() > 4 &&
                              has_any(name, " \n"));
    return !is_source && ++parts < 64;
  });
  return is_source;
}

}  // namespace

std::optional<ListEntries> find_entries_in_json(std::string_view text, std::string& storage) {
  Structure structure;
  if (!has_any(trimmed(text).substr(0, 1), "[{") ||
      !read_json(text, std::bind_front(&Structure::visit, &structure)))
    return std::nullopt;
  return std::move(structure).entries(storage);
}

std::optional<ListEntries> find_entries_in_source(std::string_view text, std::string& storage) {
  if (!has_any(text.substr(0, 1 << 14), "[{(=") || !looks_like_source(trimmed(text)))
    return std::nullopt;
  Structure structure;
  read_source_code(text, std::bind_front(&Structure::visit, &structure));
  return std::move(structure).entries(storage);
}

}  // namespace boggle
