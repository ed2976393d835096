/* Parses one literal, in no particular language, by one grammar: a list holds only items or only
 * rows, and a row holds items or colors. Each row becomes a row of the matrix. */

#include "config.h"

#include "formats/list/chequer-literal.h"

#include "formats/table/chequer-coordinates.h"
#include "formats/text/chequer-character.h"
#include "formats/text/chequer-escape.h"

/* The first items show what kind of list it is, so the memo is not used for them. */
#define N_SCANNED_ITEMS 4
#define RECALLED_AT_ONCE 4096

/* [[[0,1,0],[1,0,1]]] is a wrapped board, not a row of two nearly black colors. Triples count as
 * colors only if some part is at least this high. */
#define MIN_BRIGHTNESS 32

typedef enum
{
  DEPTH_LIST,
  DEPTH_ROW,
  DEPTH_COLOR,
} Depth;

/* One pair of brackets. */
typedef struct
{
  Depth depth;
  int n_values;
  gboolean has_rows;
  gboolean has_separator; /* some values have a comma between them */
  gboolean has_gap;       /* some have only white space, as NumPy prints them */
  gboolean follows_value;
} Level;

static gboolean parse_list (ChequerListParser *self,
                            ChequerLiteral *literal,
                            const ChequerLexeme *opening,
                            Depth depth);

static void
add_item (ChequerListParser *self, const ChequerLexeme *item)
{
  ChequerToken token = { item->text, CHEQUER_NO_FILL };
  g_autoptr (GString) unescaped = NULL;
  guint32 id;

  if (chequer_lexeme_is_null (item))
    token.text.end = token.text.start;
  if (item->kind == CHEQUER_LEXEME_TEXT && chequer_span_find (item->text, '\\') != NULL)
    {
      gunichar by_number = chequer_append_unescaped (unescaped = g_string_new (NULL), item->text);

      /* Our own JSON keeps "a" apart from "A" by writing it as \u0061. Other programs never escape
       * ASCII letters, and escape the rest either always or never. */
      token.text = chequer_span_new (unescaped->str, unescaped->len);
      token.is_literal = by_number != 0 && (by_number < 0x80 || !self->reader->is_ascii);
    }
  id = chequer_tokens_intern (self->tokens, token);
  g_array_append_val (self->ids, id);
}

/* Moves the items at hand to a row of the matrix. */
static gboolean
end_row (ChequerListParser *self, ChequerLiteral *literal)
{
  ChequerSpan passed = { self->counted, self->scanner.rest.start };
  ChequerSpan text = self->reader->text;
  guint32 *row;

  self->line += passed.end > passed.start ? (int) chequer_span_count (passed, '\n') : 0;
  self->counted = MAX (passed.start, passed.end);
  row = chequer_tokens_add_row (self->tokens, self->line, (int) self->ids->len, &self->error);
  if (row == NULL)
    return FALSE;

  if (self->ids->len > 0)
    memcpy (row, self->ids->data, self->ids->len * sizeof *row);
  g_array_set_size (self->ids, 0);
  literal->n_rows++;
  return chequer_progress_report (
      self->reader->progress,
      (double) (passed.end - text.start) / (double) chequer_span_length (text), &self->error);
}

/* Takes the separator after the item that began at @start, and then all further items that are
 * known by their bytes. */
static void
recall_items (ChequerListParser *self, Level *level, const char *start)
{
  ChequerSpan *rest = &self->scanner.rest;
  char separator = level->has_separator ? ',' : ' ';
  guint n_ids = self->ids->len;
  int n = RECALLED_AT_ONCE;

  if (level->n_values < N_SCANNED_ITEMS || chequer_span_is_empty (*rest) ||
      *rest->start != separator)
    return;

  chequer_memo_learn (self->memo, (ChequerSpan){ start, ++rest->start },
                      g_array_index (self->ids, guint32, n_ids - 1));
  for (; n == RECALLED_AT_ONCE && n_ids <= CHEQUER_MAX_CELLS; n_ids += n)
    {
      g_array_set_size (self->ids, n_ids + RECALLED_AT_ONCE);
      n = chequer_memo_recall (self->memo, rest, separator,
                               &g_array_index (self->ids, guint32, n_ids), RECALLED_AT_ONCE);
    }
  g_array_set_size (self->ids, n_ids);
  level->follows_value = !level->has_separator;
}

static gboolean
parse_color (ChequerListParser *self, ChequerLiteral *literal, const ChequerLexeme *opening)
{
  guint first = self->ids->len;
  guint32 id;

  if (!parse_list (self, literal, opening, DEPTH_COLOR) || self->ids->len == first ||
      !chequer_tokens_intern_color (self->tokens, &g_array_index (self->ids, guint32, first),
                                    (int) (self->ids->len - first), &id, &self->brightest))
    return FALSE;

  g_array_append_val (g_array_set_size (self->ids, first), id);
  literal->width = literal->n_rows == 0 ? (int) self->ids->len : literal->width;
  return TRUE;
}

/* @start is where the scanner stood before @value. Returns FALSE if that does not belong here. */
static gboolean
parse_value (ChequerListParser *self,
             ChequerLiteral *literal,
             Level *level,
             const ChequerLexeme *value,
             const char *start)
{
  level->has_gap |= level->follows_value && value->kind != CHEQUER_LEXEME_OPEN;
  level->follows_value = TRUE;
  level->has_rows |=
      level->depth == DEPTH_LIST && level->n_values == 0 && value->kind == CHEQUER_LEXEME_OPEN;
  level->n_values++;
  if (level->has_gap && level->has_separator)
    return FALSE;

  if (value->kind == CHEQUER_LEXEME_OPEN && level->depth == DEPTH_ROW)
    {
      literal->is_wrapper = literal->n_rows == 0 && level->n_values == 1;
      if (!parse_color (self, literal, value))
        return FALSE;
      literal->is_wrapper = FALSE;
      return TRUE;
    }
  if (value->kind == CHEQUER_LEXEME_OPEN || level->has_rows)
    {
      literal->kind = CHEQUER_LITERAL_ROWS;
      literal->is_wrapper |= literal->bracket == '{' && level->n_values == 1 && value->is_named &&
                             *value->text.start == '(';
      return !literal->is_wrapper && value->kind == CHEQUER_LEXEME_OPEN && level->has_rows &&
             parse_list (self, literal, value, DEPTH_ROW) && end_row (self, literal);
    }

  /* NumPy leaves out the middle of a large array. Texts may be rows, so they do not mix with
   * numbers. */
  if (literal->first.start == NULL)
    literal->first = *value;
  if ((value->kind == CHEQUER_LEXEME_WORD && chequer_span_equal (value->text, "...")) ||
      (level->depth == DEPTH_LIST && value->kind != literal->first.kind))
    return FALSE;
  add_item (self, value);
  recall_items (self, level, start);
  literal->width = literal->n_rows == 0 ? (int) self->ids->len : literal->width;
  return self->ids->len <= CHEQUER_MAX_CELLS ||
         chequer_board_check_size (CHEQUER_MAX_SIDE, CHEQUER_MAX_SIDE, &self->error);
}

/* A semicolon ends a row in MATLAB, and is OCaml's comma. It gives a count in Rust's vec![0; 3],
 * and in braces it ends a statement. */
static gboolean
parse_separator (ChequerListParser *self,
                 ChequerLiteral *literal,
                 Level *level,
                 const ChequerLexeme *opening,
                 gboolean is_comma)
{
  if (!level->follows_value || (!is_comma && (*opening->text.start != '[' || opening->is_named)))
    return FALSE;

  literal->has_commas |= is_comma;
  literal->has_semicolons |= !is_comma;
  level->has_separator |= is_comma;
  level->follows_value = FALSE;
  return is_comma || level->depth != DEPTH_LIST || level->has_rows || end_row (self, literal);
}

/* Reads up to the bracket that closes @opening, or notes the fault and returns FALSE. */
static gboolean
parse_list (ChequerListParser *self,
            ChequerLiteral *literal,
            const ChequerLexeme *opening,
            Depth depth)
{
  const char closing = strchr ("[]{}()", *opening->text.start)[1];
  Level level = { depth };
  ChequerLexeme next;
  gboolean fits = TRUE;

  while (fits)
    {
      const char *start = self->scanner.rest.start;

      next = chequer_scanner_next (&self->scanner, depth == DEPTH_LIST || literal->has_keys
                                                       ? CHEQUER_IN_LIST
                                                       : CHEQUER_IN_ROW);
      if (next.kind == CHEQUER_LEXEME_CLOSE && *next.start == closing)
        return TRUE;

      /* The colon in an object only separates a key from its value, as a comma would. */
      if (next.kind == CHEQUER_LEXEME_ASSIGN && *next.start == ':' && closing == '}' &&
          depth == DEPTH_ROW)
        {
          literal->has_keys = TRUE;
          next.kind = CHEQUER_LEXEME_COMMA;
        }
      if (next.kind == CHEQUER_LEXEME_COMMA || next.kind == CHEQUER_LEXEME_SEMICOLON)
        fits = parse_separator (self, literal, &level, opening, next.kind == CHEQUER_LEXEME_COMMA);
      else
        fits = (next.kind == CHEQUER_LEXEME_OPEN || next.kind == CHEQUER_LEXEME_TEXT ||
                next.kind == CHEQUER_LEXEME_WORD) &&
               parse_value (self, literal, &level, &next, start);
    }

  if (next.kind == CHEQUER_LEXEME_UNCLOSED_TEXT && literal->first.start == NULL)
    literal->first = next;
  literal->is_wrapper |= next.kind == CHEQUER_LEXEME_ASSIGN && closing == '}';
  if (next.kind == CHEQUER_LEXEME_END)
    next.start = opening->start;
  if (literal->fault.start == NULL)
    literal->fault = next;
  return FALSE;
}

/* Whether @item is a whole row, and not one cell. Java prints rows without quotes, as [ABA, BCB],
 * and Arduino sketches write them as binary numbers. The items of [navy, gold] are cells. */
static gboolean
is_row_text (const ChequerLexeme *item)
{
  if (item->kind != CHEQUER_LEXEME_WORD)
    return item->kind != CHEQUER_LEXEME_END;
  return chequer_span_matches (item->text, CHEQUER_BINARY_PREFIX) ||
         (!chequer_span_matches (item->text, ".*[a-z0-9]") &&
          !chequer_span_is_one_character (item->text) && !chequer_span_is_color_name (item->text));
}

ChequerLiteral
chequer_literal_parse (ChequerListParser *self, const ChequerLexeme *opening)
{
  ChequerLiteral literal = { CHEQUER_LITERAL_FLAT,
                             .row = chequer_tokens_get_bounds (self->tokens).rows };

  g_array_set_size (self->ids, 0);
  self->brightest = 0;
  if (opening->kind != CHEQUER_LEXEME_OPEN)
    {
      literal.kind = CHEQUER_LITERAL_STRING;
      literal.fault = opening->kind == CHEQUER_LEXEME_TEXT ? literal.fault : *opening;
      add_item (self, opening);
    }
  else
    {
      literal.bracket = *opening->text.start;
      parse_list (self, &literal, opening, DEPTH_LIST);
    }
  if (self->error == NULL && (self->ids->len > 0 || literal.n_rows == 0))
    end_row (self, &literal);

  if (literal.has_keys)
    {
      literal.kind = CHEQUER_LITERAL_OBJECTS;
      literal.is_wrapper |= !chequer_tokens_list_cells (
          self->tokens, (ChequerRect){ literal.row, 0, literal.n_rows, literal.width });
    }
  else if (literal.kind == CHEQUER_LITERAL_FLAT && literal.n_rows > 1)
    literal.kind = CHEQUER_LITERAL_ROWS;
  else if (literal.kind == CHEQUER_LITERAL_FLAT && is_row_text (&literal.first))
    literal.kind = CHEQUER_LITERAL_TEXTS;
  literal.is_wrapper |= self->brightest > 0 && self->brightest < MIN_BRIGHTNESS;
  literal.text = (ChequerSpan){ opening->start, self->scanner.rest.start };
  return literal;
}

void
chequer_literal_add_row (ChequerListParser *self,
                         ChequerLiteral *literal,
                         const ChequerLexeme *opening)
{
  if (parse_list (self, literal, opening, DEPTH_ROW))
    end_row (self, literal);
  literal->kind = CHEQUER_LITERAL_ROWS;
  literal->text.end = self->scanner.rest.start;
}
