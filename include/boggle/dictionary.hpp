#pragma once

#include <boggle/alphabet.hpp>
#include <boggle/error.hpp>
#include <boggle/language.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

class Lexicon;  // Private to the library.

/// How to read a word list. A compiled dictionary records its own folding, and what is set here
/// must agree with it.
struct WordListOptions {
  std::optional<Language> language = {};  ///< English, for a list that does not record one.
  bool keep_accents = false;
  bool keep_capitalized = false;  ///< Do not skip what look like names.
  std::string encoding = {};  ///< iconv's name for that of a file that is not Unicode; by default
                              ///< the language's Windows code page.
  std::string column = {};  ///< The heading or number of the column of a table that has the words.
};

/// An immutable set of words. Copies are cheap and threads may share one. Words that are passed in
/// are folded first, so "côté", "Cote" and "COTE" are the same word; words that come out are in
/// tile form. The functions that make one throw `Error`.
class Dictionary {
public:
  /// A place in the tree of prefixes. It is valid while any copy of its dictionary lives.
  class Cursor {
  public:
    /// One upper-case letter further, or nothing if no word goes on that way.
    std::optional<Cursor> step(char32_t letter) const;
    /// The same for each letter of a tile, from `Board::code_points` or `Board::spelling`.
    std::optional<Cursor> step(std::u32string_view letters) const;
    std::optional<Cursor> step(std::string_view utf8_letters) const;

    bool is_word() const;

  private:
    friend class Dictionary;
    friend class Lexicon;
    Cursor(const Lexicon* lexicon, std::uint32_t state) : lexicon_(lexicon), state_(state) {}

    const Lexicon* lexicon_;
    std::uint32_t state_;
  };

  /// Loads a word list in any form of docs/word-lists.md, or maps a compiled dictionary.
  static Dictionary load(const std::string& path, const WordListOptions& options = {},
                         Notes* notes = nullptr);

  /// Takes the contents of a compiled dictionary, which it keeps, or of a word list in UTF-8.
  static Dictionary from_bytes(std::string bytes, const WordListOptions& options = {},
                               Notes* notes = nullptr);

  /// Reads a word list from UTF-8 text.
  static Dictionary parse(std::string_view text, const WordListOptions& options = {},
                          Notes* notes = nullptr);

  /// Loads the word pack of `options.language`, as docs/word-lists.md describes.
  static Dictionary installed(const WordListOptions& options, Notes* notes = nullptr);

  static bool is_installed(Language language);

  /// Takes exactly these words; one that is not all letters is an error.
  static Dictionary of(std::span<const std::string> words, Folding folding = {});

  /// The words that `keep` wants, with their rarities, spellings and notices. Throws `Error` if
  /// none is left.
  Dictionary subset(const std::function<bool(std::string_view word, int rarity)>& keep) const;
  Dictionary common_words() const;

  /// Writes the compiled form. A reader sees the old file or the new one, never a part.
  void save(const std::string& path) const;

  bool contains(std::string_view word) const;
  /// Whether some word starts with `prefix`, or is it.
  bool has_prefix(std::string_view prefix) const;
  /// At the empty prefix.
  Cursor cursor() const;

  /// The highest rarity of a word that most people know.
  static constexpr int common_rarity = 35;

  /// How obscure a word is on the scale of SCOWL's sizes: 10 for the most common, up to 35 for
  /// everyday words, 80 for those that only word-game players know. Nothing for no word.
  std::optional<int> rarity(std::string_view word) const;

  /// The list's spellings of a word, if folding changed any of them by more than case.
  std::vector<std::string> spellings(std::string_view word) const;

  /// Calls `visit` with each word and its rarity, in order.
  void for_each(const std::function<void(std::string_view word, int rarity)>& visit) const;

  std::size_t size() const;
  int longest_word() const;
  Folding folding() const;
  const Alphabet& alphabet() const;
  /// The copyright notices that must go with the words, if any.
  std::string_view notices() const;

private:
  friend class Lexicon;
  explicit Dictionary(std::shared_ptr<const Lexicon> lexicon);

  std::shared_ptr<const Lexicon> lexicon_;
};

}  // namespace boggle
