#include "config.h"

#include "core/chequer-goal.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *title;
  const char *tile;
  const char *sketch; /* for a target that is no tile: a board that has reached it */
} patterns[] = {
  [CHEQUER_PATTERN_CHESSBOARD] = { "chessboard", N_ ("Chessboard"), "AB/BA" },
  [CHEQUER_PATTERN_ROWS] = { "rows", N_ ("Row Stripes"), "A/B" },
  [CHEQUER_PATTERN_COLUMNS] = { "columns", N_ ("Column Stripes"), "AB" },
  [CHEQUER_PATTERN_BLOCKS] = { "blocks", N_ ("Blocks"), "AABB/AABB/BBAA/BBAA" },
  [CHEQUER_PATTERN_DIAGONALS] = { "diagonals", N_ ("Diagonals"), "ABC/BCA/CAB" },
  [CHEQUER_PATTERN_GINGHAM] = { "gingham", N_ ("Gingham"), "AB/BC" },
  [CHEQUER_PATTERN_HOUNDSTOOTH] = { "houndstooth", N_ ("Houndstooth"), "AABA/AAAB/ABBB/BABB" },
  [CHEQUER_PATTERN_DIAGONALS_4] = { "diagonals-4", N_ ("Four Diagonals"), "ABCD/BCDA/CDAB/DABC" },
  [CHEQUER_PATTERN_CUSTOM] = { "custom", N_ ("Own Tile"), NULL },
  [CHEQUER_PATTERN_AUTO] = { "auto", N_ ("Proofread"), NULL,
                             "AAAAAAAA/ABAAABAA/BABABABA/ABAAABAA/AAAAAAAA/BBBBBCBB/ABABABAB/AAAAAAAA" },
  [CHEQUER_PATTERN_SCATTER] = { "scatter", N_ ("No Two Alike"), NULL,
                                "ABCADBDC/CDABCABD/BACDBDCA/DCBACBAB/ABDCDACD/CDABACDB/BACDBDAC/DCBACABD" },
  [CHEQUER_PATTERN_MIRROR_LEFT_RIGHT] = { "mirror-left-right", N_ ("Mirror Left–Right"), NULL,
                                          "AAAAAAAA/ABBAABBA/BBBBBBBB/BBBBBBBB/ABBBBBBA/AABBBBAA/AAABBAAA/AAAAAAAA" },
  [CHEQUER_PATTERN_MIRROR_TOP_BOTTOM] = { "mirror-top-bottom", N_ ("Mirror Top–Bottom"), NULL,
                                          "AAAAAAAA/AAAABAAA/AAAABBAA/ABBBBBBA/ABBBBBBA/AAAABBAA/AAAABAAA/AAAAAAAA" },
  [CHEQUER_PATTERN_MIRROR_BOTH] = { "mirror-both", N_ ("Mirror Both Ways"), NULL,
                                    "AAABBAAA/AABAABAA/ABAAAABA/BAABBAAB/BAABBAAB/ABAAAABA/AABAABAA/AAABBAAA" },
  [CHEQUER_PATTERN_HALF_TURN] = { "half-turn", N_ ("Half Turn"), NULL,
                                  "AAAAAAAA/ABBBBBBA/ABAAAAAA/ABBBBAAA/AAABBBBA/AAAAAABA/ABBBBBBA/AAAAAAAA" },
  [CHEQUER_PATTERN_NONE] = { "none", N_ ("Nothing"), NULL, "A" },
  [CHEQUER_PATTERN_MATCH] = { "match", N_ ("Match a Pattern"), NULL,
                              "AAAAAAAA/ABAAAABA/BBBAABBB/ABAAABCB/AAAAAAAA/ABBAABBA/ABAAABAA/AAAAAAAA" },
};

void
chequer_goal_init (ChequerGoal *goal)
{
  *goal = (ChequerGoal){ .swap_cost = 1, .buy = TRUE, .reuse = TRUE };
  chequer_goal_set_pattern (goal, CHEQUER_PATTERN_CHESSBOARD);
}

gboolean
chequer_goal_is_default (const ChequerGoal *goal)
{
  return goal->moves == CHEQUER_MOVES_REPAINT && goal->pattern == CHEQUER_PATTERN_CHESSBOARD &&
         !goal->stock_only && goal->part_rows == 0 && !goal->keep_order &&
         chequer_rect_is_empty (goal->area);
}

gboolean
chequer_goal_equal (const ChequerGoal *a, const ChequerGoal *b)
{
  return a->moves == b->moves && a->swap_cost == b->swap_cost && a->pattern == b->pattern &&
         (a->pattern != CHEQUER_PATTERN_CUSTOM || chequer_tile_equal (&a->tile, &b->tile)) &&
         !a->stock_only == !b->stock_only && a->part_rows == b->part_rows &&
         a->part_columns == b->part_columns && !a->keep_order == !b->keep_order &&
         chequer_rect_equal (a->area, b->area) && !a->buy == !b->buy && !a->reuse == !b->reuse &&
         !a->corners == !b->corners;
}

void
chequer_goal_set_pattern (ChequerGoal *goal, ChequerPattern pattern)
{
  g_return_if_fail (pattern != CHEQUER_PATTERN_CUSTOM);

  goal->pattern = pattern;
  goal->tile = (ChequerTile){ 0 };
  if (patterns[pattern].tile != NULL)
    chequer_tile_parse (&goal->tile, patterns[pattern].tile, FALSE, NULL);
}

void
chequer_goal_set_tile (ChequerGoal *goal, const ChequerTile *pattern)
{
  g_autofree char *text = NULL;

  goal->tile = *pattern;
  chequer_tile_number_roles (&goal->tile);
  text = chequer_tile_to_string (&goal->tile);

  goal->pattern = CHEQUER_PATTERN_CUSTOM;
  for (int i = 0; i < CHEQUER_N_PRESETS; i++)
    if (g_str_equal (text, patterns[i].tile))
      goal->pattern = i;
}

const char *
chequer_pattern_get_name (ChequerPattern pattern)
{
  return patterns[pattern].name;
}

const char *
chequer_pattern_get_title (ChequerPattern pattern)
{
  return _ (patterns[pattern].title);
}

gboolean
chequer_pattern_parse (const char *name, ChequerPattern *pattern)
{
  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    if (i != CHEQUER_PATTERN_CUSTOM && g_str_equal (name, patterns[i].name))
      {
        *pattern = i;
        return TRUE;
      }
  return FALSE;
}

ChequerTile
chequer_goal_get_sketch (const ChequerGoal *goal)
{
  ChequerTile sketch = goal->tile;

  if (patterns[goal->pattern].sketch != NULL)
    chequer_tile_parse (&sketch, patterns[goal->pattern].sketch, FALSE, NULL);
  return sketch;
}
