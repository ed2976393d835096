#pragma once

#include "core/chequer-geometry.h"

/* In the order in which a report lists them. */
typedef enum
{
  CHEQUER_RULE_LEFT_RIGHT, /* a mirror whose axis runs down the board */
  CHEQUER_RULE_TOP_BOTTOM,
  CHEQUER_RULE_HALF_TURN,
  CHEQUER_RULE_FALLING_DIAGONAL, /* a mirror through the top left corner of a square area */
  CHEQUER_RULE_RISING_DIAGONAL,
  CHEQUER_RULE_BAND,         /* rows that repeat from left to right */
  CHEQUER_RULE_UPRIGHT_BAND, /* columns that repeat downwards */
  CHEQUER_RULE_ACROSS,       /* these two together are a tile that repeats both ways */
  CHEQUER_RULE_DOWN,
} ChequerRuleKind;

/* A symmetry or a repeat: it gives each cell of its area an image, which must have the same color.
 * The cells that rules link, directly or not, form a set that must agree. */
typedef struct
{
  ChequerRuleKind kind;
  ChequerRect area;

  /* For a symmetry: the row of a cell plus the row of its image, and the same for columns. So the
   * axis lies at half of this, on a line if it is even and between two if it is odd. An image
   * that would fall outside the area wraps around to its other side. */
  ChequerCell sum;
  int period; /* for a repeat */
} ChequerRule;

static inline gboolean
chequer_rule_is_band (const ChequerRule *rule)
{
  return rule->kind == CHEQUER_RULE_BAND || rule->kind == CHEQUER_RULE_UPRIGHT_BAND;
}

/* A symmetry about the middle of @area. */
static inline ChequerRule
chequer_rule_centered (ChequerRuleKind kind, ChequerRect area)
{
  return (ChequerRule){ kind,
                        area,
                        { 2 * area.row + area.rows - 1, 2 * area.column + area.columns - 1 } };
}

static inline int
chequer_reflect_line (int line, int sum, int first, int n_lines)
{
  int image = sum - line;

  return image < first ? image + n_lines : image >= first + n_lines ? image - n_lines : image;
}

/* The last copy of a repeat leads back to the first, so that images go round in a ring. */
static inline int
chequer_repeat_line (int line, int period, int first, int n_lines)
{
  return line + period < first + n_lines ? line + period : first + (line - first) % period;
}

/* A cell outside the rule's area is its own image. */
static inline ChequerCell
chequer_rule_get_image (const ChequerRule *rule, ChequerCell cell)
{
  ChequerRect area = rule->area;

  if (!chequer_rect_contains (area, cell))
    return cell;

  if (rule->kind == CHEQUER_RULE_FALLING_DIAGONAL)
    return (ChequerCell){ area.row + cell.column - area.column, area.column + cell.row - area.row };
  if (rule->kind == CHEQUER_RULE_RISING_DIAGONAL)
    return (ChequerCell){ rule->sum.row - area.row - (cell.column - area.column),
                          rule->sum.column - area.column - (cell.row - area.row) };

  if (rule->kind == CHEQUER_RULE_LEFT_RIGHT || rule->kind == CHEQUER_RULE_HALF_TURN)
    cell.column = chequer_reflect_line (cell.column, rule->sum.column, area.column, area.columns);
  if (rule->kind == CHEQUER_RULE_TOP_BOTTOM || rule->kind == CHEQUER_RULE_HALF_TURN)
    cell.row = chequer_reflect_line (cell.row, rule->sum.row, area.row, area.rows);
  if (rule->kind == CHEQUER_RULE_BAND || rule->kind == CHEQUER_RULE_ACROSS)
    cell.column = chequer_repeat_line (cell.column, rule->period, area.column, area.columns);
  if (rule->kind == CHEQUER_RULE_UPRIGHT_BAND || rule->kind == CHEQUER_RULE_DOWN)
    cell.row = chequer_repeat_line (cell.row, rule->period, area.row, area.rows);
  return cell;
}

/* The most images of one cell that are highlighted. A cell in a long band has more than anyone
 * would look at. */
#define CHEQUER_MAX_SHOWN_IMAGES 128

/* Fills @cells with the set of @cell under an array of ChequerRule, beginning with @cell. Returns
 * how many there are, but no more than @limit. */
int chequer_rules_list_set (const GArray *rules, ChequerCell cell, ChequerCell *cells, int limit);

/* How many in an array of ChequerRule are of @kind. */
int chequer_rules_count (const GArray *rules, ChequerRuleKind kind);
