#include "cli/commands/commands.hpp"
#include "console/console.hpp"
#include "console/options.hpp"
#include "console/outputs.hpp"
#include "dictionary/compiled.hpp"
#include "dictionary/editing.hpp"
#include "dictionary/lexicon.hpp"
#include "files/dictionaries.hpp"
#include "files/packs.hpp"
#include "files/wordfreq.hpp"
#include "text/format.hpp"
#include "text/json.hpp"
#include "text/languages.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"
#include "words/credits.hpp"

#include <boggle/builtin.hpp>

namespace boggle::cli {
namespace {

struct DictArgs : GameOptions {
  std::vector<std::string> files, added, removed;
  std::optional<std::string> output, frequencies;
  bool force = false;
  bool rarities = false;
  bool notices = false;

  GameOptions source() const {
    if (dict && !files.empty()) throw Error("give a word list or --dict, not both");
    GameOptions options = *this;
    if (!dict) options.dict = only_operand(files, "word list");
    return options;
  }

  Dictionary words() const { return source().setup().words(); }
};

/// A list that bears on `words`, and so is in their language.
Dictionary load_beside(const Dictionary& words, const std::string& path, const DictArgs& args,
                       ListReading::Guess guess) {
  const auto [language, keep_accents] = words.folding();
  Notes notes;
  Dictionary list =
      load_list(path, {language, keep_accents, true, args.request.list.encoding}, {guess}, &notes);
  show(notes);
  return list;
}

Dictionary edited(Dictionary words, const DictArgs& args) {
  for (const std::string& path : args.added) {
    const std::size_t before = words.size();
    words = union_of(words, load_beside(words, path, args, ListReading::Guess::obscure));
    note(formatted("{} adds {}", path, counted(words.size() - before, "word")));
  }
  for (const std::string& path : args.removed) {
    const std::size_t before = words.size();
    const Dictionary unwanted = load_beside(words, path, args, ListReading::Guess::obscure);
    words = words.subset([&](std::string_view word, int) { return !unwanted.contains(word); });
    note(formatted("{} removes {}", path, counted(before - words.size(), "word")));
  }
  if (!args.frequencies) return words;
  if (args.frequencies->ends_with(".msgpack.gz"))
    return rated_by(words, read_wordfreq(*args.frequencies));
  if (const Language language = words.folding().language;
      args.frequencies == "wordfreq" && language != Language::english && !installed_path(language))
    throw Error(ErrorCode::no_word_list,
                formatted("there is no {} word pack to take rarities from; name wordfreq's own "
                          "file, such as small_{}.msgpack.gz",
                          name_of(language), code_of(language)))
        .see("frequencies");
  return with_rarities(
      words, args.frequencies == "wordfreq"
                 ? load_language(words.folding())
                 : load_beside(words, *args.frequencies, args, ListReading::Guess::by_order));
}

Exit compile(const DictArgs& args) {
  if (!args.output) throw Error("name the compiled file with -o, as in -o words.dict");
  std::vector lists{args.source().dict, args.frequencies};
  lists.insert(lists.end(), args.added.begin(), args.added.end());
  lists.insert(lists.end(), args.removed.begin(), args.removed.end());
  Outputs(args.force, lists).reserve(args.output, {"a compiled dictionary", compiled::magic});
  const Dictionary dictionary = edited(args.words(), args);
  deliver(*args.output, compiled::serialize(with_directions(dictionary)));
  note(formatted("wrote {} to {}", counted(dictionary.size(), "word"), *args.output));
  return Exit::done;
}

Exit info(const DictArgs& args) {
  const Dictionary dictionary = args.words();
  if (args.notices) {
    if (dictionary.notices().empty()) note("these words came with no notices");
    print(printable_lines(dictionary.notices()));
    return Exit::done;
  }

  std::string letters;
  for (const Alphabet::Letter& letter : dictionary.alphabet().letters())
    append_utf8(letters, letter.symbol);
  const auto [language, keep_accents] = dictionary.folding();
  if (args.json) {
    print(dump({{"words", dictionary.size()},
                {"longest", dictionary.longest_word()},
                {"language", code_of(language)},
                {"keep_accents", keep_accents},
                {"letters", letters}}) +
          '\n');
    return Exit::done;
  }
  print(formatted("Words:     {}\nLongest:   {}\nLanguage:  {} ({}){}\nLetters:   {}\n",
                  with_commas(dictionary.size()),
                  counted(static_cast<unsigned>(dictionary.longest_word()), "letter"),
                  name_of(language), code_of(language), keep_accents ? ", accents kept" : "",
                  letters));
  if (&Lexicon::of(dictionary) == &Lexicon::of(builtin_dictionary()))
    print(formatted("\n{}", word_credits));
  return Exit::done;
}

Exit list(const DictArgs& args) {
  std::string text = args.rarities ? "word\trarity\n" : "";
  args.words().for_each([&](std::string_view word, int rarity) {
    text += word;
    if (args.rarities) text.append("\t").append(std::to_string(rarity));
    print_if_full(text += '\n');
  });
  print(text);
  return Exit::done;
}

Exit list_languages() {
  std::string text;
  for (const LanguageFacts& facts : languages())
    if (const auto place =
            facts.language == Language::english ? "built in" : installed_path(facts.language))
      text += formatted("{}  {:12}{}\n", facts.code, facts.name, printable(*place));
  print(text);
  return Exit::done;
}

DictArgs& declare(Command& command, Exit (*action)(const DictArgs&)) {
  DictArgs& args = command.runs(action);
  command.operands = {"LIST", "A word list or compiled dictionary; by default the language's own",
                      &args.files};
  args.declare(command);
  return args;
}

}  // namespace

void add_dict(Command& program) {
  Command& dict = program.add("dict", "Compile a word list, or look into one",
                              "  boggle dict compile words.txt -o words.dict\n"
                              "  boggle dict info words.dict");

  Command& compiler =
      dict.add("compile", "Write a dictionary that loads at once",
               "  boggle dict compile words.txt -o words.dict\n"
               "  boggle dict compile --language fr -o french.dict\n"
               "  boggle dict compile --add ours.txt --remove banned.txt -o family.dict");
  DictArgs& edits = declare(compiler, compile);
  compiler.option("-o,--output", "FILE", "The file to write", edits.output);
  declare_force(compiler, edits.force);
  compiler.option("--add", "LIST", "Add these words; without rarities, they are obscure",
                  edits.added);
  compiler.option("--remove", "LIST", "Leave out these words", edits.removed);
  compiler.option("--frequencies", "LIST",
                  "Take all rarities from a list with counts, one in order of frequency, or a file "
                  "of wordfreq's; \"wordfreq\" takes the language's own",
                  edits.frequencies);

  Command& describer = dict.add("info", "Describe a word list",
                                "  boggle dict info\n"
                                "  boggle dict info words.dict --json");
  DictArgs& args = declare(describer, info);
  describer.flag("--notices", "Print the copyright notices that go with the words", args.notices);
  describer.flag("--json", "Print JSON", args.json);

  Command& lister = dict.add("list", "Print the words as the solver has them, one a line",
                             "  boggle dict list messy.csv > clean.txt\n"
                             "  boggle dict list --rarities > editable.tsv");
  lister.flag("--rarities", "With a column of rarities, which reads back",
              declare(lister, list).rarities);

  dict.add("languages", "List the languages that have words here, and the file of each",
           "  boggle dict languages")
      .run = list_languages;
}

}  // namespace boggle::cli
