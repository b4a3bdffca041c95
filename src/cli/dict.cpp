#include "cli/commands.hpp"
#include "console/console.hpp"
#include "console/credits.hpp"
#include "console/options.hpp"
#include "text/format.hpp"
#include "text/json.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <filesystem>

namespace boggle::cli {
namespace {

struct DictArgs {
  std::vector<std::string> files;
  WordOptions words;
  std::optional<std::string> output;
  bool json = false;
  bool notices = false;

  WordOptions source() const {
    WordOptions options = words;
    if (const auto file = only_operand(files, "word list")) {
      if (options.path) throw Error("give a word list or --dict, not both");
      options.path = file;
    }
    return options;
  }
};

Exit compile(const DictArgs& args) {
  if (!args.output) throw Error("name the compiled file with -o, as in -o words.dict");
  const WordOptions source = args.source();
  std::error_code missing;
  if (source.path && std::filesystem::equivalent(*source.path, *args.output, missing))
    throw Error("this is the word list itself; give -o another name", 0, *args.output);

  const Dictionary dictionary = source.load();
  dictionary.save(*args.output);
  note(formatted("wrote {} to {}", counted(dictionary.size(), "word"), *args.output));
  return Exit::done;
}

Exit info(const DictArgs& args) {
  const WordOptions source = args.source();
  const Dictionary dictionary = source.load();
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
  if (source.is_builtin()) print(formatted("\n{}", word_credits));
  return Exit::done;
}

Exit list(const DictArgs& args) {
  std::string text;
  args.source().load().for_each(
      [&](std::string_view word, int) { print_if_full(text.append(word) += '\n'); });
  print(text);
  return Exit::done;
}

DictArgs& declare(Command& command, Exit (*action)(const DictArgs&)) {
  DictArgs& args = command.runs(action);
  command.operands = {"LIST", "A word list or compiled dictionary; by default the language's own",
                      &args.files};
  args.words.declare(command);
  return args;
}

}  // namespace

void add_dict(Command& program) {
  Command& dict = program.add("dict", "Compile a word list, or look into one",
                              "  boggle dict compile words.txt -o words.dict\n"
                              "  boggle dict info words.dict");

  Command& compiler = dict.add("compile", "Write a dictionary that loads at once",
                               "  boggle dict compile words.txt -o words.dict\n"
                               "  boggle dict compile --language fr -o french.dict");
  compiler.option(
      "-o,--output", "FILE", "The file to write",
      [&args = declare(compiler, compile)](std::string_view path) { args.output = path; });

  Command& describer = dict.add("info", "Describe a word list",
                                "  boggle dict info\n"
                                "  boggle dict info words.dict --json");
  DictArgs& args = declare(describer, info);
  describer.flag("--notices", "Print the copyright notices that go with the words", args.notices);
  describer.flag("--json", "Print JSON", args.json);

  declare(dict.add("list", "Print the words as the solver has them, one a line",
                   "  boggle dict list messy.csv > clean.txt"),
          list);
}

}  // namespace boggle::cli
