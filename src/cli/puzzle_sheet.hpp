#pragma once

#include <boggle/puzzle.hpp>

#include <string>

namespace boggle::cli {

/// Throws `Error` for a board whose answers would not fit a page.
void check_printable(Size size);

/// Sheets that follow this make an HTML document, which prints with one on each page.
inline constexpr std::string_view sheets_head =
    "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><title>Puzzles</title>\n"
    "<style>@page{size:A4;margin:0}body{margin:0}svg{display:block;height:296mm;break-inside:avoid}"
    "</style>\n";

/// An A4 page of SVG: the board and lines to write on, and the answers upside down below a fold.
std::string puzzle_sheet(const Puzzle& puzzle, const Rules& rules, std::string_view title = {});

}  // namespace boggle::cli
