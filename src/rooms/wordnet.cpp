#include "rooms/wordnet.hpp"

#include "text/strings.hpp"

#include <boggle/error.hpp>

#include <algorithm>
#include <array>

namespace boggle::rooms {
namespace {

std::vector<std::string_view> fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  for (line = trimmed(line); !line.empty();) fields.push_back(take_until(line, ' '));
  return fields;
}

/// The fields of the line that starts with `key`, in a file that is sorted by its first field.
std::vector<std::string_view> look_up(std::string_view lines, std::string_view key) {
  while (!lines.empty()) {
    const std::size_t start = lines.substr(0, lines.size() / 2).rfind('\n') + 1;
    std::string_view after = lines.substr(start);
    const std::string_view line = take_until(after, '\n');
    const std::string_view first = line.substr(0, line.find(' '));
    if (first == key) return fields_of(line);
    lines = first < key ? after : lines.substr(0, start);
  }
  return {};
}

std::vector<std::string> headwords_for(std::string_view word, std::string_view exceptions,
                                       std::string_view endings) {
  std::vector<std::string> headwords{std::string(word)};
  for (const std::string_view base : look_up(exceptions, word)) headwords.emplace_back(base);
  // Some are listed only to keep the rules off them: HIS is no plural of "hi".
  if (headwords.size() > 1) return headwords;
  for (std::string_view replacement : fields_of(endings))
    if (const std::string_view ending = take_until(replacement, '>'); word.ends_with(ending))
      headwords.push_back(
          std::string(word.substr(0, word.size() - ending.size())).append(replacement));
  return headwords;
}

/// Empty for a name, whose headword has a capital here, and for what is not fit for a family.
std::string meaning_in(std::string_view synset, const std::string& headword) {
  const std::size_t bar = synset.find(" | ");
  const std::string_view words = synset.substr(0, bar);
  if (bar == npos ||
      (words.find(' ' + headword + ' ') == npos && words.find(' ' + headword + '(') == npos))
    return {};
  // Pointers to the usage domains "ethnic slur", "obscenity" and "disparagement".
  for (const std::string_view mark : {";u 06718862", ";u 07124340", ";u 06717170", "offensive ",
                                      "obscene ", "vulgar ", "genital", "sexual intercourse"})
    if (synset.find(mark) != npos) return {};
  const std::string_view gloss = synset.substr(bar + 3);
  return std::string(trimmed(gloss.substr(0, gloss.find('"')), " ;:"));
}

}  // namespace

WordNet::WordNet(const std::function<SharedBytes(const std::string&)>& read) {
  const auto add = [&](const std::string& file, std::string_view name, std::string_view endings) {
    parts_.push_back(
        {name, endings, read("index." + file), read("data." + file), read(file + ".exc")});
  };
  try {
    add("noun", "noun", "s> ses>s xes>x zes>z ches>ch shes>sh men>man ies>y");
    add("verb", "verb", "s> ies>y es> ed>e ed> ing>e ing>");
    add("adj", "adjective", "er>e est>e er> est>");
    add("adv", "adverb", "");
  } catch (const Error&) {
    parts_.clear();
  }
}

std::vector<Definition> WordNet::define(std::string_view word) const {
  std::string lower(word);
  for (char& c : lower) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;

  std::vector<std::pair<int, Definition>> by_use;
  const auto define_as = [&](const Part& part, const std::string& headword) {
    // The line ends with how many senses were seen in use, and then where each sense is.
    const std::vector<std::string_view> entry =
        headword.empty() ? std::vector<std::string_view>{} : look_up(part.index.bytes, headword);
    const std::size_t senses = entry.size() > 2 ? to_number<std::size_t>(entry[2]).value_or(0) : 0;
    if (senses >= entry.size()) return false;
    const int uses = senses == 0 ? 0 : to_number<int>(entry[entry.size() - senses - 1]).value_or(0);
    // The senses of a word that was never seen in use are in no order: CHESS is first a weed.
    const std::size_t before = by_use.size();
    const std::size_t most = uses == 0 ? 3 : 1;
    for (const std::string_view place : std::span(entry).last(senses)) {
      std::string_view rest = part.data.bytes.substr(
          std::min(to_number<std::size_t>(place).value_or(0), part.data.bytes.size()));
      std::string meaning = meaning_in(take_until(rest, '\n'), headword);
      if (!meaning.empty())
        by_use.push_back({uses, {headword, std::string(part.name), std::move(meaning)}});
      if (by_use.size() == before + most) break;
    }
    return by_use.size() > before;
  };
  for (const Part& part : parts_)
    for (const std::string& headword : headwords_for(lower, part.exceptions.bytes, part.endings))
      if (define_as(part, headword)) break;

  std::ranges::stable_sort(by_use, std::greater(), [](const auto& entry) { return entry.first; });
  std::vector<Definition> definitions(by_use.size());
  std::ranges::transform(by_use, definitions.begin(),
                         [](const auto& entry) { return entry.second; });
  return definitions;
}

}  // namespace boggle::rooms
