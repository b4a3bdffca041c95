#pragma once

#include "cli/output/puzzle_pages.hpp"
#include "pages/render.hpp"

namespace boggle::cli {

/// Prints text and JSON as the puzzles come, and pages once all have.
class PuzzlePrinter {
public:
  enum class Form : std::uint8_t { plain, json, html, svg };
  struct Layout {
    Form form = Form::plain;
    Paper paper = Paper::a4;
    std::optional<Pages> pages = {};
    std::string page{page_file("sheets.mustache")};
    std::optional<std::string> site = {};  ///< Where links lead.
  };

  /// The book has no puzzles yet.
  PuzzlePrinter(PuzzleBook book, std::uint64_t seed, Layout layout);

  void add(const Puzzle& puzzle);
  void close();

private:
  PuzzleBook book_;
  const Layout layout_;
  std::string text_;
  std::size_t count_ = 0;
};

}  // namespace boggle::cli
