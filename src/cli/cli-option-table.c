/* Every option of the command. The parser, the help, the manual page and the completion all come
 * from these rows. */

#include "config.h"

#include "cli/cli-options.h"

#include <glib/gi18n.h>

#define MAX_COUNT 10000

#define SOLVE CLI_COMMAND_SOLVE
#define EXPORT CLI_COMMAND_EXPORT
#define GENERATE CLI_COMMAND_GENERATE
#define JUDGE CLI_COMMAND_JUDGE
#define READERS (SOLVE | EXPORT)
#define WRITERS (EXPORT | GENERATE)
#define ALL (READERS | WRITERS | JUDGE)

/* The kinds of value, each with the field of CliOptions that it goes to. All but the first need a
 * field of the size of an int. */
#define PARSED(field, parser) .place = offsetof (CliOptions, field), .parse = (parser)
#define NUMBER(field, from, to) .place = offsetof (CliOptions, field), .least = (from), .most = (to)
#define WORDS(field, ...) .place = offsetof (CliOptions, field), .words = { __VA_ARGS__ }
#define LISTED(field, function) .place = offsetof (CliOptions, field), .get_word = (function)

static const char *
get_format_word (int index)
{
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if ((int) info->format == index && chequer_format_can_export (info))
      return info->name;
  return NULL;
}

static const char *
get_moves_word (int index)
{
  return index < CHEQUER_N_MOVES ? chequer_moves_get_name (index) : NULL;
}

static const char *
get_pattern_word (int index)
{
  if (index >= CHEQUER_N_PATTERNS || index == CHEQUER_PATTERN_CUSTOM ||
      index == CHEQUER_PATTERN_MATCH)
    return NULL;
  return chequer_pattern_get_name (index);
}

/* clang-format off */
const CliOption cli_option_table[] = {
  { "json", SOLVE, CLI_GROUP_ANSWERS,
    N_ ("Print each answer with its plan as a line of JSON") },
  { "explain", SOLVE, CLI_GROUP_ANSWERS,
    N_ ("Print why no plan is cheaper, the target and the steps") },

  { "size", GENERATE, CLI_GROUP_PUZZLES,
    N_ ("The size of the board"),
    N_ ("ROWSxCOLUMNS"), PARSED (size, cli_parse_size) },
  { "cost", GENERATE, CLI_GROUP_PUZZLES,
    N_ ("The answer that it must have, or a range to spread the puzzles over"),
    "N|N-M", PARSED (cost, cli_parse_range) },
  { "moves", GENERATE, CLI_GROUP_PUZZLES,
    N_ ("The moves that solve it (default: repaint)"),
    WORDS (goal.moves, [CHEQUER_MOVES_REPAINT] = "repaint", [CHEQUER_MOVES_SWAP] = "swap") },
  { "count", GENERATE, CLI_GROUP_PUZZLES,
    N_ ("How many puzzles to make (default: 1)"),
    "N", NUMBER (count, 1, MAX_COUNT) },
  { "seed", GENERATE, CLI_GROUP_PUZZLES,
    N_ ("The same seed gives the same puzzles or layout (default: random)"),
    "N", NUMBER (seed, 0, G_MAXUINT32) },
  { "show-minimum", GENERATE, CLI_GROUP_PUZZLES,
    N_ ("Print the fewest moves under each puzzle of a sheet, not only in the key") },

  { "pieces", GENERATE, CLI_GROUP_LAYOUTS,
    N_ ("Deal these pieces over --size so that no two alike touch, such as navy=12,cream=12"),
    N_ ("LIST"), PARSED (spares, cli_parse_pieces), .repeats = TRUE },
  { "touch", GENERATE, CLI_GROUP_LAYOUTS,
    N_ ("Where like pieces must not meet (default: edges)"),
    WORDS (goal.corners, [FALSE] = "edges", [TRUE] = "corners") },
  { "alike", GENERATE, CLI_GROUP_LAYOUTS,
    N_ ("Colors that count as one when they touch; may be repeated"),
    N_ ("LIST"), PARSED (alikes, cli_parse_alike), .repeats = TRUE },

  { "source", JUDGE, CLI_GROUP_JUDGING,
    N_ ("A solution in Python, C, C++, Java or JavaScript: a function, a class or a program"),
    N_ ("FILE"), PARSED (source, cli_parse_path) },
  { "format", JUDGE, CLI_GROUP_JUDGING,
    N_ ("How a whole program is given a board (default: txt)"),
    WORDS (spelling, "txt", "json", "topcoder") },
  { "count", JUDGE, CLI_GROUP_JUDGING,
    N_ ("How many boards to try (default: 300, and for swaps all up to 3 × 3)"),
    "N", NUMBER (count, 1, MAX_COUNT) },
  { "seed", JUDGE, CLI_GROUP_JUDGING,
    N_ ("The same seed gives the same boards (default: random)"),
    "N", NUMBER (seed, 0, G_MAXUINT32) },
  { "time-limit", JUDGE, CLI_GROUP_JUDGING,
    N_ ("How long the program may take for a board (default: 5)"),
    N_ ("SECONDS"), PARSED (time_limit, cli_parse_seconds) },
  { "output", JUDGE, CLI_GROUP_JUDGING,
    N_ ("The file to write a failing board to"),
    N_ ("OUT"), PARSED (output, cli_parse_path), .letter = 'o' },
  { "json", JUDGE, CLI_GROUP_JUDGING,
    N_ ("Print the verdict as a line of JSON") },
  { "moves", JUDGE, CLI_GROUP_GOAL,
    N_ ("The problem that the program solves (default: by its names, or else repaint)"),
    WORDS (goal.moves, [CHEQUER_MOVES_REPAINT] = "repaint", [CHEQUER_MOVES_SWAP] = "swap") },
  { "colors", JUDGE, CLI_GROUP_GOAL,
    N_ ("The problem in black and white, Topcoder BrokenChessboard"),
    "B,W", PARSED (colors, cli_parse_labels) },
  { "window", JUDGE, CLI_GROUP_GOAL,
    N_ ("With --colors, the best part to cut out: Baekjoon 1018"),
    "8x8", PARSED (window, cli_parse_size) },

  { "output", WRITERS, CLI_GROUP_WRITING,
    N_ ("The file to write, or - for standard output"),
    N_ ("OUT"), PARSED (output, cli_parse_path), .letter = 'o' },
  { "format", WRITERS, CLI_GROUP_WRITING,
    N_ ("The format to write (default: by the extension)"),
    N_ ("NAME"), LISTED (format, get_format_word) },
  { "show", EXPORT, CLI_GROUP_WRITING,
    N_ ("What to write: the board (the default), the board with its plan, the target, or the plan on the photo"),
    WORDS (show, [CHEQUER_SHOW_BOARD] = "board", [CHEQUER_SHOW_OVERLAY] = "overlay",
           [CHEQUER_SHOW_TARGET] = "target", [CHEQUER_SHOW_PHOTO] = "photo") },
  { "paper", WRITERS, CLI_GROUP_WRITING,
    N_ ("The paper of a PDF (default: that of your locale)"),
    WORDS (paper, [CHEQUER_PAPER_A4] = "a4", [CHEQUER_PAPER_LETTER] = "letter") },
  { "numbering", EXPORT, CLI_GROUP_WRITING,
    N_ ("The corner from which pictures, worksheets and written rows count (default: top-left)"),
    WORDS (numbering, [CHEQUER_CORNER_TOP_LEFT] = "top-left",
           [CHEQUER_CORNER_TOP_RIGHT] = "top-right", [CHEQUER_CORNER_BOTTOM_LEFT] = "bottom-left",
           [CHEQUER_CORNER_BOTTOM_RIGHT] = "bottom-right") },
  { "back-and-forth", EXPORT, CLI_GROUP_WRITING,
    N_ ("Write every second row the other way, as for flat knitting") },
  { "plain", EXPORT, CLI_GROUP_WRITING,
    N_ ("Write a picture with no letters or numbers") },
  { "cell-size", EXPORT, CLI_GROUP_WRITING,
    N_ ("The size of a cell in the PNG or SVG written, or else in the picture read"),
    N_ ("PIXELS"), NUMBER (cell_size, 1, CHEQUER_MAX_SIDE) },
  { "cell-size", GENERATE, CLI_GROUP_WRITING,
    N_ ("The size of a cell in the PNG or SVG written"),
    N_ ("PIXELS"), NUMBER (cell_size, 1, CHEQUER_MAX_SIDE) },

  { "moves", READERS, CLI_GROUP_GOAL,
    N_ ("The moves allowed (default: repaint)"),
    LISTED (goal.moves, get_moves_word) },
  { "pattern", READERS, CLI_GROUP_GOAL,
    N_ ("The pattern to make (default: chessboard); auto proofreads"),
    N_ ("NAME"), LISTED (pattern, get_pattern_word) },
  { "tile", READERS, CLI_GROUP_GOAL,
    N_ ("A pattern of your own, such as ABB/BAB"),
    N_ ("ROWS"), PARSED (tile, cli_parse_text) },
  { "match", READERS, CLI_GROUP_GOAL,
    N_ ("Check the board, or a picture of it, against the pattern in this file"),
    N_ ("FILE"), PARSED (match, cli_parse_path) },
  { "at", READERS, CLI_GROUP_GOAL,
    N_ ("Where the top left cell of that pattern lies (default: where it fits best)"),
    N_ ("ROW,COLUMN"), PARSED (at, cli_parse_place) },
  { "colors", READERS, CLI_GROUP_GOAL,
    N_ ("The only colors that the target may use, such as A,B"),
    N_ ("LIST"), PARSED (colors, cli_parse_labels) },
  { "keep-order", READERS, CLI_GROUP_GOAL,
    N_ ("The pattern takes the --colors in the order given") },
  { "touch", READERS, CLI_GROUP_GOAL,
    N_ ("Where like cells must not meet with --pattern scatter (default: edges)"),
    WORDS (goal.corners, [FALSE] = "edges", [TRUE] = "corners") },
  { "alike", READERS, CLI_GROUP_GOAL,
    N_ ("Colors that count as one when they touch; may be repeated"),
    N_ ("LIST"), PARSED (alikes, cli_parse_alike), .repeats = TRUE },
  { "lock", READERS, CLI_GROUP_GOAL,
    N_ ("A cell that must keep its color; may be repeated"),
    N_ ("ROW,COLUMN"), PARSED (locks, cli_parse_cell), .repeats = TRUE },
  { "area", READERS, CLI_GROUP_GOAL,
    N_ ("Change only the area between these two corners"),
    N_ ("ROW,COLUMN:ROW,COLUMN"), PARSED (area, cli_parse_area) },
  { "window", READERS, CLI_GROUP_GOAL,
    N_ ("Find the part of this size that is cheapest to repaint"),
    N_ ("ROWSxCOLUMNS"), PARSED (window, cli_parse_size) },
  { "swap-cost", READERS, CLI_GROUP_GOAL,
    N_ ("The price of a swap with --moves both (default: 1)"),
    "N", NUMBER (goal.swap_cost, 0, CHEQUER_MAX_SWAP_COST) },
  { "time-limit", READERS, CLI_GROUP_GOAL,
    N_ ("How long a search may go on after its first plan, or inf (default: 5)"),
    N_ ("SECONDS"), PARSED (time_limit, cli_parse_seconds) },

  { "spare", READERS, CLI_GROUP_PIECES,
    N_ ("Pieces at hand for --moves rearrange; may be repeated"),
    N_ ("LABEL=COUNT"), PARSED (spares, cli_parse_spare), .repeats = TRUE },
  { "buy", READERS, CLI_GROUP_PIECES,
    N_ ("Whether missing pieces may be bought (default: yes)"),
    WORDS (goal.buy, [FALSE] = "no", [TRUE] = "yes") },
  { "reuse", READERS, CLI_GROUP_PIECES,
    N_ ("Whether lifted pieces can be laid again (default: yes)"),
    WORDS (goal.reuse, [FALSE] = "no", [TRUE] = "yes") },

  { "blank", READERS, CLI_GROUP_READING,
    N_ ("What an empty or unfilled cell is"),
    WORDS (read.sheet.blank, [CHEQUER_SHEET_BLANK_HOLE] = "hole",
           [CHEQUER_SHEET_BLANK_WHITE] = "white") },
  { "board", SOLVE, CLI_GROUP_READING,
    N_ ("Which of several boards in the input to solve"),
    "N|all|joined", PARSED (read, cli_parse_boards) },
  { "board", EXPORT, CLI_GROUP_READING,
    N_ ("Which of several boards in the input to write"),
    "N|joined", PARSED (read, cli_parse_board) },
  { "header", READERS, CLI_GROUP_READING,
    N_ ("Whether the first line is a size, a title or numbering"),
    WORDS (read.header, [CHEQUER_HEADER_YES] = "yes", [CHEQUER_HEADER_NO] = "no") },
  { "case-sensitive", READERS, CLI_GROUP_READING,
    N_ ("Take a and A for different colors") },
  { "color-count", READERS, CLI_GROUP_READING,
    N_ ("How many colors a picture or a spreadsheet has"),
    "N", NUMBER (read.color_count, 1, CHEQUER_MAX_COLORS) },

  { "corners", READERS, CLI_GROUP_PICTURES,
    N_ ("The corners of the grid in a picture, clockwise from the top left"),
    "X,Y,X,Y,X,Y,X,Y", PARSED (read.picture, cli_parse_corners) },
  { "size", READERS, CLI_GROUP_PICTURES,
    N_ ("How many cells the grid in a picture has"),
    N_ ("ROWSxCOLUMNS"), PARSED (size, cli_parse_size) },
  { "grid-lines", READERS, CLI_GROUP_PICTURES,
    N_ ("Read a picture by its grid lines, whatever lies around them") },
  { "cell-size", SOLVE, CLI_GROUP_PICTURES,
    N_ ("The size of a cell in the picture that is read"),
    N_ ("PIXELS"), NUMBER (cell_size, 1, CHEQUER_MAX_SIDE) },
  { "input-cell-size", EXPORT, CLI_GROUP_PICTURES,
    N_ ("The size of a cell in the picture that is read"),
    N_ ("PIXELS"), NUMBER (input_cell_size, 1, CHEQUER_MAX_SIDE) },

  { "range", READERS, CLI_GROUP_SHEETS,
    N_ ("The cells of a spreadsheet that are the board"),
    N_ ("[SHEET!]B2:K20"), PARSED (read.sheet.range, cli_parse_text) },
  { "by", READERS, CLI_GROUP_SHEETS,
    N_ ("What tells the cells of a spreadsheet apart"),
    WORDS (read.sheet.by, [CHEQUER_SHEET_BY_FILL] = "fill", [CHEQUER_SHEET_BY_TEXT] = "text") },

  { "help", ALL, CLI_GROUP_GENERAL, N_ ("Show this help"), .letter = 'h' },
  { "version", ALL, CLI_GROUP_GENERAL, N_ ("Show the version") },
  { NULL },
};
/* clang-format on */
