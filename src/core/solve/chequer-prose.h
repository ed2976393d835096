#pragma once

#include "core/chequer-numbering.h"
#include "core/chequer-plan.h"

/* An explanation as it is being written. */
typedef struct
{
  const ChequerPlan *plan;
  const ChequerBoard *board;
  ChequerNumbering numbering;
  GString *text;
  gboolean has_figures; /* that show the counts or the lines, which the words then leave out */
} ChequerProse;

/* A list whose items past the limit become "and 12 more". Finishing it frees it. */
typedef struct
{
  GString *text;
  const char *separator;
  int limit;
  int n_items;
} ChequerList;

ChequerList chequer_list_new (const char *separator);
void chequer_list_add (ChequerList *list, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns the text, which the caller frees. The list keeps its n_items. */
char *chequer_list_finish (ChequerList *list);

/* Adds a paragraph. */
void chequer_prose_add (ChequerProse *prose, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A cell as the reader numbers it. */
ChequerCell chequer_prose_number_cell (const ChequerProse *prose, ChequerCell cell);

/* Fills @colors with those that have a count, the largest first, and returns how many. */
int chequer_prose_rank_colors (const ChequerPlan *plan,
                               const guint32 *counts,
                               guint8 colors[CHEQUER_MAX_COLORS]);

/* Why there is no plan. */
void chequer_prose_add_obstacle (ChequerProse *prose);

/* "4 Cream, 1 Navy", the largest count first; NULL if all are 0. If @may_shorten, a long list ends
 * in "and 12 more". The caller frees the result. */
char *chequer_prose_list_counts (const ChequerPlan *plan,
                                 const guint32 counts[CHEQUER_MAX_COLORS],
                                 gboolean may_shorten);
