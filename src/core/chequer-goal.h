#pragma once

#include "core/chequer-geometry.h"
#include "core/chequer-tile.h"

typedef enum
{
  CHEQUER_MOVES_REPAINT,
  CHEQUER_MOVES_SWAP,
  CHEQUER_MOVES_BOTH,
  CHEQUER_MOVES_REARRANGE,
  CHEQUER_N_MOVES,
} ChequerMoves;

/* What a board should become. Each belongs to a row of the table in solve/chequer-targets.c. */
typedef enum
{
  CHEQUER_PATTERN_CHESSBOARD,
  CHEQUER_PATTERN_ROWS,
  CHEQUER_PATTERN_COLUMNS,
  CHEQUER_PATTERN_BLOCKS,
  CHEQUER_PATTERN_DIAGONALS,
  CHEQUER_PATTERN_GINGHAM,
  CHEQUER_PATTERN_HOUNDSTOOTH,
  CHEQUER_PATTERN_DIAGONALS_4,
  CHEQUER_PATTERN_CUSTOM,
  CHEQUER_PATTERN_AUTO,    /* whatever proofreading finds */
  CHEQUER_PATTERN_SCATTER, /* no two neighbors alike */
  CHEQUER_PATTERN_MIRROR_LEFT_RIGHT,
  CHEQUER_PATTERN_MIRROR_TOP_BOTTOM,
  CHEQUER_PATTERN_MIRROR_BOTH,
  CHEQUER_PATTERN_HALF_TURN,
  CHEQUER_PATTERN_NONE,  /* one's own design, which is right as it is */
  CHEQUER_PATTERN_MATCH, /* another board, which the board holds as its pattern */
  CHEQUER_N_PATTERNS,
} ChequerPattern;

#define CHEQUER_N_PRESETS CHEQUER_PATTERN_CUSTOM

/* What a board should become, and by which moves. It keeps every choice that the user has made,
 * even one that does not go with the others: chequer_goal_get_heeded() leaves those out. */
typedef struct
{
  ChequerMoves moves;
  int swap_cost; /* heeded by a method that has_price */
  ChequerPattern pattern;
  ChequerTile tile;    /* the pattern's roles; no rows where the target is no tile */
  gboolean stock_only; /* the target may use only colors that are in_stock */
  int part_rows;       /* the size of the best part to cut out; 0 for the whole board */
  int part_columns;
  gboolean keep_order; /* the roles take the colors that have an order, in that order */
  ChequerRect area;    /* the only cells that count; empty for the whole board */

  gboolean corners; /* with no two alike, cells that meet at a corner touch too */

  /* Heeded by a method that moves_pieces. */
  gboolean buy;   /* pieces that are short may be bought */
  gboolean reuse; /* lifted pieces can be laid again */
} ChequerGoal;

/* Repaint the whole board into a chessboard of any colors. */
void chequer_goal_init (ChequerGoal *goal);
gboolean chequer_goal_is_default (const ChequerGoal *goal);
gboolean chequer_goal_equal (const ChequerGoal *a, const ChequerGoal *b);

/* Takes any pattern but CHEQUER_PATTERN_CUSTOM. */
void chequer_goal_set_pattern (ChequerGoal *goal, ChequerPattern pattern);

/* A tile that is a preset's becomes that preset. */
void chequer_goal_set_tile (ChequerGoal *goal, const ChequerTile *pattern);

/* A small picture of the target, in roles: its tile, or an example. It may have no rows. */
ChequerTile chequer_goal_get_sketch (const ChequerGoal *goal);

/* Names are for files and the command line; titles are translated. */
const char *chequer_pattern_get_name (ChequerPattern pattern);
const char *chequer_pattern_get_title (ChequerPattern pattern);

/* Accepts every name but "custom", which needs a tile. */
gboolean chequer_pattern_parse (const char *name, ChequerPattern *pattern);
