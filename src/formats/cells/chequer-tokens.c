#include "config.h"

#include "formats/cells/chequer-tokens.h"

#include <glib/gi18n.h>

/* The largest board, with room for its margins. */
#define MAX_IDS (CHEQUER_MAX_CELLS + 16 * CHEQUER_MAX_SIDE)

/* Colors are few, but each number in a margin is a token too. */
#define MAX_TOKENS (8 * CHEQUER_MAX_SIDE)

typedef struct
{
  guint32 *ids;
  int length;
  int line;
} Row;

struct _ChequerTokens
{
  GPtrArray *tokens;
  GHashTable *ids_by_token;
  GArray *rows;
  int columns;
  gint64 n_ids;
};

static guint
hash_token (gconstpointer key)
{
  const ChequerToken *token = key;
  guint hash = token->fill;

  for (const char *p = token->text.start; p < token->text.end; p++)
    hash = 33 * hash + (guchar) *p;
  return hash;
}

static gboolean
are_equal_tokens (gconstpointer first, gconstpointer second)
{
  const ChequerToken *a = first;
  const ChequerToken *b = second;
  gsize length = chequer_span_length (a->text);

  return a->fill == b->fill && !a->is_literal == !b->is_literal &&
         length == chequer_span_length (b->text) &&
         (length == 0 || memcmp (a->text.start, b->text.start, length) == 0);
}

ChequerTokens *
chequer_tokens_new (void)
{
  ChequerTokens *self = g_new0 (ChequerTokens, 1);

  self->tokens = g_ptr_array_new_with_free_func (g_free);
  self->ids_by_token = g_hash_table_new (hash_token, are_equal_tokens);
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  chequer_tokens_intern (self, (ChequerToken){ chequer_span_new ("", 0), CHEQUER_NO_FILL });
  return self;
}

void
chequer_tokens_free (ChequerTokens *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    g_free (g_array_index (self->rows, Row, i).ids);
  g_array_unref (self->rows);
  g_hash_table_unref (self->ids_by_token);
  g_ptr_array_unref (self->tokens);
  g_free (self);
}

guint32
chequer_tokens_intern (ChequerTokens *self, ChequerToken token)
{
  gsize length = chequer_span_length (token.text);
  ChequerToken *copy;
  gpointer id = NULL;

  /* Once there are too many, no further row can be added, so the id does not matter. */
  if (g_hash_table_lookup_extended (self->ids_by_token, &token, NULL, &id) ||
      self->tokens->len > MAX_TOKENS)
    return GPOINTER_TO_UINT (id);

  /* The text follows its token in one allocation. */
  copy = g_malloc0 (sizeof token + length + 1);
  if (length > 0)
    memcpy (copy + 1, token.text.start, length);
  token.text = chequer_span_new ((const char *) (copy + 1), length);
  *copy = token;
  g_hash_table_insert (self->ids_by_token, copy, GUINT_TO_POINTER (self->tokens->len));
  g_ptr_array_add (self->tokens, copy);
  return self->tokens->len - 1;
}

guint32
chequer_tokens_count (const ChequerTokens *self)
{
  return self->tokens->len;
}

const ChequerToken *
chequer_tokens_lookup (const ChequerTokens *self, guint32 id)
{
  return self->tokens->pdata[id];
}

guint32 *
chequer_tokens_add_row (ChequerTokens *self, int line, int length, GError **error)
{
  Row row = { NULL, length, line };
  const char *excess = NULL;

  if (self->rows->len == CHEQUER_MAX_TOKEN_ROWS)
    excess = _ ("The board has more rows than the limit of 131,072 a side");
  else if (self->n_ids + length > MAX_IDS)
    excess = _ ("The board has more cells than the limit of 67,108,864");
  else if (self->tokens->len > MAX_TOKENS)
    excess = _ ("There are more colors than the limit of 255");
  else
    row.ids = g_try_new0 (guint32, MAX (length, 1));

  if (row.ids == NULL)
    {
      g_set_error_literal (
          error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
          excess != NULL ? excess : _ ("There is not enough memory for a file of this size"));
      return NULL;
    }

  self->n_ids += length;
  self->columns = MAX (self->columns, length);
  g_array_append_val (self->rows, row);
  return row.ids;
}

ChequerRect
chequer_tokens_get_bounds (const ChequerTokens *self)
{
  return (ChequerRect){ 0, 0, (int) self->rows->len, self->columns };
}

const guint32 *
chequer_tokens_get_row (const ChequerTokens *self, int row)
{
  return g_array_index (self->rows, Row, row).ids;
}

int
chequer_tokens_get_length (const ChequerTokens *self, int row)
{
  return g_array_index (self->rows, Row, row).length;
}

int
chequer_tokens_get_line (const ChequerTokens *self, int row)
{
  return g_array_index (self->rows, Row, row).line;
}

guint32
chequer_tokens_get_id (const ChequerTokens *self, int row, int column)
{
  if ((guint) row >= self->rows->len ||
      (guint) column >= (guint) g_array_index (self->rows, Row, row).length)
    return CHEQUER_BLANK;
  return g_array_index (self->rows, Row, row).ids[column];
}

const ChequerToken *
chequer_tokens_get (const ChequerTokens *self, int row, int column)
{
  return self->tokens->pdata[chequer_tokens_get_id (self, row, column)];
}

gboolean
chequer_tokens_contains (const ChequerTokens *self, ChequerRect area, ChequerSpan text)
{
  gint64 n_cells = MIN ((gint64) area.rows * area.columns, CHEQUER_SAMPLE_CELLS);

  for (int i = 0; i < n_cells; i++)
    if (chequer_span_equal_caseless (text, chequer_tokens_get (self, area.row + i / area.columns,
                                                               area.column + i % area.columns)
                                               ->text))
      return TRUE;
  return FALSE;
}

gboolean
chequer_tokens_wrap (ChequerTokens *self, ChequerRect *area, int columns, GError **error)
{
  Row flat = g_array_index (self->rows, Row, area->row);
  const guint32 *next = flat.ids + area->column;

  *area = (ChequerRect){ (int) self->rows->len, 0, area->columns / columns, columns };
  for (int row = 0; row < area->rows; row++, next += columns)
    {
      guint32 *ids = chequer_tokens_add_row (self, flat.line, columns, error);

      if (ids == NULL)
        return FALSE;
      memcpy (ids, next, columns * sizeof *ids);
    }
  return TRUE;
}

gboolean
chequer_tokens_check_list (const ChequerTokens *self, ChequerRect area, int line, GError **error)
{
  const Row *rows = &g_array_index (self->rows, Row, area.row);

  for (int i = 1; i < area.rows; i++)
    if (rows[i].length != rows[0].length)
      return chequer_refuse (
          error,
          ngettext ("Row %d of the list on line %d has %d cell, but the rows above have %d",
                    "Row %d of the list on line %d has %d cells, but the rows above have %d",
                    rows[i].length),
          i + 1, line, rows[i].length, rows[0].length);
  return TRUE;
}

void
chequer_tokens_indent_row (ChequerTokens *self, int row)
{
  Row *moved = &g_array_index (self->rows, Row, row);

  moved->ids = g_renew (guint32, moved->ids, moved->length + 1);
  memmove (moved->ids + 1, moved->ids, moved->length++ * sizeof *moved->ids);
  moved->ids[0] = CHEQUER_BLANK;
  self->columns = MAX (self->columns, moved->length);
}
