#include "solver_options.hpp"

#include "dictionary/trie_builder.hpp"
#include "packed_words.hpp"
#include "text/json_fields.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/limits.hpp>

#include <algorithm>

namespace boggle::js {
namespace {

/// Such a list is often a file that was split into lines, so it may have blanks and phrases.
Dictionary dictionary_of_list(const std::vector<std::string>& words, Folding folding,
                              Notes& notes) {
  TrieBuilder builder(folding, words.size());
  std::vector<std::string_view> skipped;
  for (const std::string& entry : words) {
    std::string_view word = trimmed(entry, " \t\r\n");
    if (constexpr std::string_view mark = "\ufeff"; word.starts_with(mark))
      word.remove_prefix(mark.size());
    if (!word.empty() && !builder.add(word)) skipped.push_back(word);
  }
  if (!skipped.empty())
    notes.push_back(formatted("skipped {} with more than letters, such as {}",
                              counted(skipped.size(), "entry", "entries"), in_quotes(skipped[0])));
  return Trie::as_dictionary(std::move(builder).build());
}

Constraints::Range range_from(const Json& options, const char* least, const char* most) {
  Constraints::Range range{number_field(options, least, 0, INT32_MAX, 0)};
  if (options.contains(most)) range.most = number_field(options, most, 0, INT32_MAX);
  return range;
}

}  // namespace

std::vector<std::string> texts_in(const Json& list, std::string_view name) {
  if (!list.is_array() || !std::ranges::all_of(list, &Json::is_string))
    throw Error(formatted("\"{}\" must be a list of strings", name));
  return list;
}

void refuse_other_options(const Json& options, std::initializer_list<std::string_view> known) {
  if (!options.is_object()) throw Error("the options must be an object");
  for (const auto& option : options.items())
    if (std::ranges::count(known, option.key()) == 0)
      throw Error(formatted("there is no option {}; the options are {}", in_quotes(option.key()),
                            joined(known, ", ")));
}

Dictionary dictionary_from(const Json& options, std::string_view form, std::string bytes,
                           Notes& notes) {
  WordListOptions list{
      {}, flag_field(options, "keepAccents"), flag_field(options, "keepCapitalized")};
  if (options.contains("language")) list.language = language_of(text_field(options, "language"));
  const Folding folding{list.language.value_or(Language::english), list.keep_accents};
  if (form == "file") return Dictionary::from_bytes(std::move(bytes), list, &notes);
  if (form == "list")
    return dictionary_of_list(texts_in(Json::parse(bytes), "words"), folding, notes);
  Dictionary built_in = unpack(bytes, Rating::for_seeds);
  if (built_in.folding() != folding)
    throw Error(formatted("the built-in words are {}, without accents; give others as \"words\"",
                          name_of(built_in.folding().language)));
  return built_in;
}

Rules rules_from(const Json& options) {
  Rules rules = Rules::preset(text_field(options, "rules", "classic"));
  rules.min_length = number_field(options, "minLength", 1, limits::word_letters, rules.min_length);
  rules.diagonals = flag_field(options, "diagonals", true);
  if (options.contains("points")) rules.table = PointsTable::parse(text_field(options, "points"));
  if (options.contains("letterValues"))
    rules.letter_values =
        parse_letter_values(text_field(options, "letterValues"), rules.letter_values);
  return rules;
}

std::optional<Size> size_from(const Json& options) {
  if (!options.contains("size")) return std::nullopt;
  return parse_size(text_field(options, "size"));
}

Deadline deadline_from(const Json& options) {
  if (!options.contains("timeout")) return {};
  return Deadline::after(std::chrono::milliseconds(number_field(options, "timeout", 0, INT32_MAX)));
}

Constraints constraints_from(const Json& options) {
  return {range_from(options, "minWords", "maxWords"),
          range_from(options, "minPoints", "maxPoints"),
          number_field(options, "longest", 0, limits::word_letters, 0),
          texts_in(options.value("include", Json::array()), "include"),
          flag_field(options, "noDeadTiles"),
          flag_field(options, "common"),
          flag_field(options, "inoffensive")};
}

Goal goal_from(const Json& options) {
  const std::string goal = text_field(options, "goal", "points");
  if (goal != "points" && goal != "words") throw Error(R"("goal" must be "points" or "words")");
  return goal == "words" ? Goal::words : Goal::points;
}

std::optional<Dice> dice_from(const Json& options, const Notation& notation, Notes& notes) {
  if (!options.contains("dice")) return std::nullopt;
  if (options["dice"].is_string()) return Dice::named(text_field(options, "dice"), notation);
  return Dice::parse(joined(texts_in(options["dice"], "dice"), "\n"), notation, &notes);
}

std::uint64_t long_number_from(const Json& options, const char* name) {
  const auto number = to_number<std::uint64_t>(text_field(options, name, "0"));
  if (!number)
    throw Error(formatted("\"{}\" must be a whole number from 0 to {}", name, UINT64_MAX));
  return *number;
}

}  // namespace boggle::js
