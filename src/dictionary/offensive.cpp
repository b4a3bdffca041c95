#include "dictionary/offensive.hpp"

#include "dictionary/lexicon.hpp"
#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <map>

namespace boggle {

OffensiveWords::OffensiveWords(Folding folding, Tier tier)
    : folding_{folding.language}, may_have_accents_(folding.keep_accents) {
  const std::string name =
      formatted("{}{}.txt", tier == Tier::sensitive ? "sensitive/" : "", code_of(folding.language));
  const auto file = std::ranges::find(offensive_files(), name, &EmbeddedFile::name);
  for (std::string_view text = file == offensive_files().end() ? "" : file->bytes; !text.empty();) {
    for (std::string_view line = take_until(text, '\n'); !line.empty() && !line.starts_with('#');) {
      const std::string_view entry = take_until(line, ' ');
      std::string letters = folding_(trimmed(entry, "*")).value();
      if (entry.starts_with('*'))
        parts_.push_back(std::move(letters));
      else if (entry.ends_with('*'))
        starts_.push_back(std::move(letters));
      else
        words_.insert(std::move(letters));
    }
  }
  std::ranges::sort(starts_);
}

std::optional<Dictionary> OffensiveWords::roots() const {
  std::vector<std::string> all(words_.begin(), words_.end());
  for (const auto* const some : {&starts_, &parts_})
    all.insert(all.end(), some->begin(), some->end());
  return all.empty() ? std::nullopt : std::optional(Dictionary::of(all, folding_));
}

bool OffensiveWords::contains(std::string_view word) const {
  // A game may keep the accents that these lists drop.
  const std::string plain =
      is_ascii(word) || !may_have_accents_ ? std::string(word) : folding_(word).value_or("");
  const auto same_start =
      std::ranges::equal_range(starts_, std::string_view(plain).substr(0, 2), {},
                               [](std::string_view start) { return start.substr(0, 2); });
  return words_.contains(plain) ||
         std::ranges::any_of(same_start,
                             [&](const std::string& start) { return plain.starts_with(start); }) ||
         std::ranges::any_of(parts_, [&](const std::string& part) {
           return plain.find(part) != std::string::npos;
         });
}

/// Follows a word letter by letter. A context is the longest end of the letters so far that begins
/// an entry, with ^ for the start of the word. An entry that takes whatever follows it keeps its
/// context.
class OffensiveWords::Matcher {
public:
  Matcher(const OffensiveWords& offensive, const Alphabet& alphabet) {
    for (const Alphabet::Letter letter : alphabet.letters()) {
      const std::string text = to_utf8({&letter.symbol, 1});
      letters_.push_back(offensive.may_have_accents_ ? offensive.folding_(text).value_or("")
                                                     : text);
    }
    add("^", Ban::none);
    for (const std::string& word : offensive.words_) add('^' + word, Ban::word);
    for (const std::string& start : offensive.starts_) add('^' + start, Ban::all);
    for (const std::string& part : offensive.parts_) add(part, Ban::all);
    steps_.resize(contexts_.size() * letters_.size(), unknown);
  }

  std::uint32_t start() const { return numbers_.at("^"); }

  std::uint32_t step(std::uint32_t context, Code code) {
    std::uint32_t& next = steps_[context * letters_.size() + code];
    if (next != unknown) return next;
    next = context;
    for (const char byte : letters_[code])
      if (contexts_[next].ban != Ban::all) next = context_of(contexts_[next].text + byte);
    return next;
  }

  bool matches(std::uint32_t context) const { return contexts_[context].ban != Ban::none; }

private:
  enum class Ban : std::uint8_t { none, word, all };
  struct Context {
    std::string text;
    Ban ban = Ban::none;
  };
  static constexpr std::uint32_t unknown = UINT32_MAX;

  void add(const std::string& entry, Ban ban) {
    for (std::size_t size = 0; size <= entry.size(); ++size)
      if (numbers_.try_emplace(entry.substr(0, size), contexts_.size()).second)
        contexts_.push_back({entry.substr(0, size)});
    Ban& its = contexts_[numbers_.at(entry)].ban;
    its = std::max(its, ban);
  }

  std::uint32_t context_of(std::string_view text) const {
    std::uint32_t longest = 0;
    for (; !text.empty(); text.remove_prefix(1)) {
      const auto found = numbers_.find(text);
      if (found == numbers_.end()) continue;
      if (contexts_[found->second].ban == Ban::all) return found->second;
      if (longest == 0) longest = found->second;
    }
    return longest;
  }

  std::vector<std::string> letters_;  ///< By code, with no accents.
  std::vector<Context> contexts_;
  std::map<std::string, std::uint32_t, std::less<>> numbers_;
  std::vector<std::uint32_t> steps_;
};

namespace {

/// An editor for `edited`. Each half of a context is that of one tier.
struct Censor {
  OffensiveWords::Matcher banned, sensitive;

  std::uint32_t start() const { return banned.start() << 16 | sensitive.start(); }
  std::uint32_t step(std::uint32_t context, Code code) {
    return banned.step(context >> 16, code) << 16 | sensitive.step(context & 0xffff, code);
  }
  std::uint8_t rarity(std::uint32_t context, std::uint8_t before) const {
    if (banned.matches(context >> 16)) return 0;
    return sensitive.matches(context & 0xffff)
               ? sensitive_rarity
               : std::min<std::uint8_t>(before, sensitive_rarity - 1);
  }
};

}  // namespace

Dictionary censored(const Dictionary& list) {
  Lexicon lexicon = Lexicon::of(list);
  const Censor censor{
      {OffensiveWords(list.folding()), list.alphabet()},
      {OffensiveWords(list.folding(), OffensiveWords::Tier::sensitive), list.alphabet()}};
  lexicon.set_graph(edited(lexicon.whole_graph(), censor, censor.start()));
  lexicon.directions.clear();
  return std::move(lexicon).as_dictionary();
}

}  // namespace boggle
