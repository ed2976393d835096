#include "config.h"

#include "model/chequer-examples.h"

#include <glib/gi18n.h>
#include <string.h>

#define N_STARTING_COLORS 6

/* Rows of capital letters with '/' between them; a small letter is locked, and '_' is a hole. */
static const struct
{
  const char *title;
  ChequerMoves moves;
  ChequerPattern pattern;
  const char *rows;
  const char *labels; /* for a contest's example: its labels, in place of the named colors */
} examples[CHEQUER_N_EXAMPLES] = {
  { N_ ("Hallway"), CHEQUER_MOVES_REPAINT, CHEQUER_PATTERN_CHESSBOARD,
    "ABABABABAB/BABBBABADA/ABABABABAB/BACABABABA/ABABABBBAB/BABABEBABA/AAABABABAB/BABABABCBA" },
  { N_ ("Shuffled"), CHEQUER_MOVES_SWAP, CHEQUER_PATTERN_CHESSBOARD,
    "AABABBAB/BBABAABA/BBABAABA/AABABBAB/AABABBAB/AABABBAB/BBABAABA/BBABAABA" },
  { N_ ("Shuffled and Stained"), CHEQUER_MOVES_BOTH, CHEQUER_PATTERN_CHESSBOARD,
    "ABBAABAB/ABBACBAB/BAABBABA/BAABBABA/ABBAABBB/BCABBABA/BAABBABA/ABBAABAB" },
  { N_ ("L-Shaped Room"), CHEQUER_MOVES_REPAINT, CHEQUER_PATTERN_GINGHAM,
    "aDADA_____/DBDBD_____/ADCDA_____/DBDBD_____/ADADADAAAD/DBDDDBDBDb/ADADADADAD/DBDBDBEBDB" },
  { N_ ("Bead Chart"), CHEQUER_MOVES_REPAINT, CHEQUER_PATTERN_AUTO,
    "BAAAAABAAAAABAAAAA/ABAAABABAAABABAAAB/AABCBAAABCBAAABCBA/ABAAABABAAAAABAAAB/"
    "BAAAAABAAAAABAAAAA/ABAAABABAAABABAAAB/AABCBAAABCBAAABCBA/ABAAABABAAABABAAAB/"
    "BAAAAABAAAAABAAAAA/ABAAABABAAABABAAAB/AABBBAAABCBAAABCBA/ABAAABABAAABABAAAB" },
  { N_ ("Tiled Floor"), CHEQUER_MOVES_REARRANGE, CHEQUER_PATTERN_CHESSBOARD,
    "ABAB______/BBAA______/ABAB______/BCBA______/ABBBABADAB/BABABAAABA/ABABBBABAB/BABABABEBA" },
  { N_ ("Quilt"), CHEQUER_MOVES_REARRANGE, CHEQUER_PATTERN_SCATTER,
    "CDDFECFE/ECFEDFCC/DFCCEDED/FEDFFCDF/CCEDCEFE/FDFEDDEC" },
  { N_ ("Topcoder MulticolorChessboard"), CHEQUER_MOVES_REPAINT, CHEQUER_PATTERN_CHESSBOARD,
    "AAACAA/ABACBA/AAABAC/CABAAA/ABACAB", "ABC" },
  { N_ ("LeetCode 782, Transform to Chessboard"), CHEQUER_MOVES_SWAP, CHEQUER_PATTERN_CHESSBOARD,
    "AABBA/BBAAB/BBAAB/AABBA/AABBA", "01" },
};

const char *
chequer_example_get_title (int index)
{
  return _ (examples[index].title);
}

ChequerBoard *
chequer_blank_board_create (int rows, int columns)
{
  ChequerBoard *board = chequer_board_new (rows, columns);

  for (int i = 0; i < N_STARTING_COLORS; i++)
    chequer_palette_add_unused (&board->palette);
  return board;
}

ChequerBoard *
chequer_example_create (int index)
{
  static const char *const names[N_STARTING_COLORS] = {
    N_ ("Cream"), N_ ("Navy"), N_ ("Orange"), N_ ("Sky"), N_ ("Yellow"), N_ ("Green"),
  };
  g_auto (GStrv) rows = g_strsplit (examples[index].rows, "/", -1);
  const char *labels = examples[index].labels;
  ChequerBoard *board = (labels != NULL ? chequer_board_new : chequer_blank_board_create) (
      (int) g_strv_length (rows), (int) strlen (rows[0]));

  for (int i = 0; i < board->palette.n_colors; i++)
    g_strlcpy (board->palette.colors[i].name, _ (names[i]), sizeof board->palette.colors[i].name);
  for (; labels != NULL && *labels != '\0'; labels++)
    chequer_palette_add (&board->palette, labels, 1, NULL);
  board->goal.moves = examples[index].moves;
  chequer_goal_set_pattern (&board->goal, examples[index].pattern);

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        char letter = rows[row][column];

        chequer_board_set (board, row, column,
                           letter == '_' ? CHEQUER_HOLE : g_ascii_toupper (letter) - 'A');
        chequer_board_set_locked (board, row, column, g_ascii_islower (letter));
      }
  return board;
}
