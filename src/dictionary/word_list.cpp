#include "dictionary/word_list.hpp"

#include "core/advice.hpp"
#include "dictionary/list_layout.hpp"
#include "dictionary/rarity.hpp"
#include "dictionary/trie_builder.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace boggle {
namespace {

/// The entries that were left out for one reason.
struct Skipped {
  std::size_t count = 0;
  std::string_view first;

  void add(std::string_view entry) {
    if (count++ == 0) first = entry;
  }

  void describe(std::string_view one, std::string_view many,
                std::vector<std::string>& parts) const {
    if (count > 0)
      parts.push_back(formatted("{} ({}{})", counted(count, one, many), in_quotes(first),
                                count > 1 ? ", …" : ""));
  }
};

bool starts_upper_case(std::string_view word) {
  if (word.empty() || is_lower(word.front())) return false;
  return is_upper(word.front()) || is_upper_case(take_code_point(word));
}

bool starts_lower_case(std::string_view word) {
  if (word.empty() || is_upper(word.front())) return false;
  return is_lower(word.front()) || is_lower_case(take_code_point(word));
}

bool capitals_mark_names(const ListEntries& entries) {
  return std::ranges::count_if(entries.words, starts_lower_case) >
         std::ranges::count_if(entries.words, starts_upper_case);
}

/// Turns a count into a rarity by its rank among all the counts.
class Ranking {
public:
  explicit Ranking(std::vector<double> counts) : descending_(std::move(counts)) {
    std::ranges::sort(descending_, std::greater{});
  }

  std::uint8_t rarity(double count) const {
    if (count <= 0) return rarest;
    // Ties share their middle rank, so that a long tail of ones does not pass for common.
    const auto ties = std::ranges::equal_range(descending_, count, std::greater{});
    return rarity_by_rank(static_cast<std::size_t>(ties.begin() - descending_.begin()) +
                          ties.size() / 2);
  }

private:
  std::vector<double> descending_;
};

std::size_t line_of(std::string_view entry, std::string_view text) {
  const auto before = text.substr(0, static_cast<std::size_t>(entry.data() - text.data()));
  return static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
}

}  // namespace

std::shared_ptr<const Trie> read_word_list(std::string_view text, std::string_view name,
                                           const WordListOptions& options, Notes* notes,
                                           Prefault prefault) {
  std::string strings;
  const ListEntries entries =
      is_nested_list(text) ? find_listed_entries(text, strings) : find_entries(text, prefault);

  const Folding folding{options.language.value_or(Language::english), options.keep_accents};
  const bool skip_names = !options.keep_capitalized && folding.language != Language::german &&
                          capitals_mark_names(entries);
  const Ranking ranking(entries.counts);
  TrieBuilder builder(folding, entries.words.size(), text.size(), prefault);
  Skipped names;
  Skipped not_letters;
  for (std::size_t i = 0; i < entries.words.size(); ++i) {
    const std::string_view word = entries.words[i];
    try {
      if (skip_names && starts_upper_case(word))
        names.add(word);
      else if (!builder.add(word, entries.counts.empty() ? 0 : ranking.rarity(entries.counts[i])))
        not_letters.add(word);
    } catch (const Error& error) {
      throw Error(error.cause(), strings.empty() ? line_of(word, text) : 0);
    }
  }

  std::vector<std::string> parts;
  names.describe("capitalised name", "", parts);
  not_letters.describe("entry that is not all letters", "entries that are not all letters", parts);
  Skipped{entries.phrases, entries.first_phrase}.describe("phrase", "", parts);
  const std::string skipped = formatted("skipped {}", joined(parts, ", "));
  if (builder.empty())
    throw Error("there are no words in it" + (parts.empty() ? "" : "; " + skipped));

  if (notes != nullptr) {
    const std::string place = name.empty() ? "" : printable(name) + ": ";
    if (entries.warning) notes->push_back(place + *entries.warning);
    if (!parts.empty())
      notes->push_back(place + skipped +
                       (names.count > 0 ? formatted("; {}", advice::keep_names) : ""));
  }
  return std::move(builder).build();
}

}  // namespace boggle
