#include "dictionary/lists/word_list.hpp"

#include "dictionary/lexicon_builder.hpp"
#include "dictionary/lists/in_code.hpp"
#include "dictionary/lists/layout.hpp"
#include "dictionary/rarity.hpp"
#include "text/format.hpp"
#include "text/languages.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <functional>
#include <map>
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

/// As "SPD" and "kHz" have, and no German noun.
bool has_inner_capital(std::string_view word) {
  if (!word.empty()) take_code_point(word);
  while (!word.empty())
    if (is_lower(word.front()))
      word.remove_prefix(1);
    else if (is_upper_case(take_code_point(word)))
      return true;
  return false;
}

using WordTest = bool (*)(std::string_view);

/// The test for a name or an abbreviation, if the list's case shows them.
WordTest test_for_names(const ListEntries& entries, Language language) {
  const auto count = [&](auto test) { return std::ranges::count_if(entries.words, test); };
  if (entries.has_headwords) return nullptr;
  if (facts_of(language).capitalizes_nouns)
    return count(has_inner_capital) * 2 < std::ssize(entries.words) ? has_inner_capital : nullptr;
  return count(starts_lower_case) > count(starts_upper_case) ? starts_upper_case : nullptr;
}

std::u32string commonest_letters(const ListEntries& entries, Folding folding) {
  std::map<char32_t, std::size_t> counts;
  std::u32string letters;
  for (const std::string_view word : entries.words)
    if (fold(word, folding, letters))
      for (const char32_t letter : letters) ++counts[letter];
  letters.clear();
  for (const auto& [letter, count] : counts) letters += letter;
  std::ranges::stable_sort(letters, std::greater{},
                           [&](char32_t letter) { return counts[letter]; });
  return letters.substr(0, limits::alphabet_letters);
}

/// Whether the list has many words that only its own language's rules would get right.
bool seems_foreign(const ListEntries& entries, const Dictionary& words,
                   LexiconBuilder::Respellings respellings) {
  const auto has_european_letter = [](std::string_view word) {
    return std::ranges::any_of(to_utf32(word), [](char32_t c) { return c >= U'À' && c < 0x600; });
  };
  const bool is_english = respellings.words == 0 && words.alphabet().letters().back().symbol < 0x80;
  return respellings.merged * 100 > words.size() ||
         (!is_english && words.size() >= 20 &&
          std::ranges::count_if(entries.words, has_european_letter) * 10 >
              std::ssize(entries.words));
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

class ListReader {
public:
  ListReader(std::string_view text, const WordListOptions& options, const ListReading& reading)
      : options_(options),
        reading_(reading),
        folding_{options.language.value_or(Language::english), options.keep_accents},
        text_(text),
        entries_(find_all_entries()),
        ranking_(entries_.counts_are_rarities ? std::vector<double>{} : entries_.counts) {
    if (reading.guess == ListReading::Guess::by_order && entries_.counts.empty() &&
        entries_.words.size() > 2 && is_mostly_in_order())
      throw Error("it has no counts, and is in alphabetical order, not by frequency");
  }

  Dictionary read(Notes* notes) {
    std::optional<Dictionary> words;
    try {
      words = build(reading_.letters);
    } catch (const TooManyLetters&) {
      words = build(commonest_letters(entries_, folding_));
    }
    if (notes == nullptr) return *words;
    const std::string place = reading_.name.empty() ? "" : printable(reading_.name) + ": ";
    if (entries_.warning)
      notes->push_back(Note(place + *entries_.warning).see(entries_.warning->setting));
    if (const std::string skipped = describe_skipped(); !skipped.empty())
      notes->push_back(Note(place + skipped).see(names_.count > 0 ? "keep-capitalized" : ""));
    if (!options_.language && !options_.keep_accents &&
        seems_foreign(entries_, *words, respellings_))
      notes->push_back(Note(place + "some words have letters that English lacks, and may be merged "
                                    "or lost; unless it is English, give its language")
                           .see("language"));
    return *words;
  }

private:
  ListEntries find_all_entries() {
    if (auto in_json = find_entries_in_json(text_, strings_)) return std::move(*in_json);
    // The first bytes of what `Quotes::kept` leaves.
    if (has_any(text_, "\xc2\xe2")) text_ = tidy(text_, tidied_);
    if (auto in_source = find_entries_in_source(text_, strings_)) return std::move(*in_source);
    return find_entries(text_, folding_, options_.column, reading_.prefault, strings_);
  }

  bool is_mostly_in_order() const {
    std::size_t rises = 0;
    for (std::size_t i = 1; i < entries_.words.size(); ++i)
      rises += entries_.words[i - 1] <= entries_.words[i] ||
                       Folding{}(entries_.words[i - 1]) <= Folding{}(entries_.words[i])
                   ? 1U
                   : 0U;
    return rises * 10 >= (entries_.words.size() - 1) * 9;
  }

  /// 0 leaves it to the length.
  std::uint8_t rarity_of(std::size_t entry) const {
    const bool has_counts = !entries_.counts.empty();
    if (has_counts && entries_.counts_are_rarities)
      return static_cast<std::uint8_t>(std::clamp(entries_.counts[entry], 0.0, 255.0));
    if (reading_.guess == ListReading::Guess::obscure) return rarest;
    if (has_counts) return ranking_.rarity(entries_.counts[entry]);
    return reading_.guess == ListReading::Guess::by_order ? rarity_by_rank(entry) : 0;
  }

  Dictionary build(const std::u32string& letters) {
    const WordTest is_name =
        options_.keep_capitalized ? nullptr : test_for_names(entries_, folding_.language);
    LexiconBuilder builder(folding_, entries_.words.size(), text_.size(), reading_.prefault);
    if (!letters.empty()) builder.allow_only(letters);
    names_ = not_letters_ = other_letters_ = {};
    for (std::size_t i = 0; i < entries_.words.size(); ++i) {
      const std::string_view word = entries_.words[i];
      try {
        if (is_name != nullptr && is_name(word)) {
          names_.add(word);
          // Rolls by frequency from such a list have always followed these letters too.
          if (is_name == has_inner_capital) builder.count_letters(word);
        } else if (!builder.add(word, rarity_of(i)) && !add_marked(builder, i)) {
          (!letters.empty() && folding_(word) ? other_letters_ : not_letters_).add(word);
        }
      } catch (const TooManyLetters&) {
        throw;
      } catch (const Error& error) {
        throw error.at(line_of(word));
      }
    }
    if (!builder.empty()) {
      Dictionary words = builder.build();
      respellings_ = builder.respellings();
      return words;
    }
    const std::string skipped = describe_skipped();
    throw Error("there are no words in it" + (skipped.empty() ? "" : "; " + skipped));
  }

  bool add_marked(LexiconBuilder& builder, std::size_t entry) const {
    // "C++" is no marked word.
    const std::string_view word = without_marks(entries_.words[entry]);
    return word.size() > 1 && word != entries_.words[entry] && builder.add(word, rarity_of(entry));
  }

  std::size_t line_of(std::string_view entry) const {
    if (!strings_.empty()) return 0;
    const auto before = text_.substr(0, static_cast<std::size_t>(entry.data() - text_.data()));
    return static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
  }

  std::string describe_skipped() const {
    std::vector<std::string> parts;
    names_.describe(
        facts_of(folding_.language).capitalizes_nouns ? "abbreviation" : "capitalised name", "",
        parts);
    not_letters_.describe("entry that is not all letters", "entries that are not all letters",
                          parts);
    other_letters_.describe("word with a rare letter", "words with rare letters", parts);
    Skipped{entries_.phrases, entries_.first_phrase}.describe("phrase", "", parts);
    return parts.empty() ? "" : formatted("skipped {}", joined(parts, ", "));
  }

  const WordListOptions& options_;
  const ListReading& reading_;
  const Folding folding_;
  std::string_view text_;
  std::string tidied_, strings_;
  const ListEntries entries_;
  const Ranking ranking_;
  Skipped names_, not_letters_, other_letters_;
  LexiconBuilder::Respellings respellings_;
};

}  // namespace

Dictionary read_word_list(std::string_view text, const WordListOptions& options,
                          const ListReading& reading, Notes* notes) {
  return ListReader(text, options, reading).read(notes);
}

}  // namespace boggle
