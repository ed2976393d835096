#include "config.h"

#include "core/chequer-rule.h"

int
chequer_rules_list_set (const GArray *rules, ChequerCell cell, ChequerCell *cells, int limit)
{
  int n_cells = 1;

  cells[0] = cell;
  for (int i = 0; i < n_cells; i++)
    for (guint r = 0; r < rules->len && n_cells < limit; r++)
      {
        ChequerCell image =
            chequer_rule_get_image (&g_array_index (rules, ChequerRule, r), cells[i]);
        int known = n_cells - 1;

        while (known >= 0 && (cells[known].row != image.row || cells[known].column != image.column))
          known--;
        if (known < 0)
          cells[n_cells++] = image;
      }
  return n_cells;
}

int
chequer_rules_count (const GArray *rules, ChequerRuleKind kind)
{
  int count = 0;

  for (guint i = 0; i < rules->len; i++)
    count += g_array_index (rules, ChequerRule, i).kind == kind;
  return count;
}
