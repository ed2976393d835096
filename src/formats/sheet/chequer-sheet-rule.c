/* Conditions are recognized by their form, so there is no formula engine: each form tests the cell
 * itself against one or two constants. */

#include "config.h"

#include "formats/sheet/chequer-sheet-rule.h"

#define MAX_SPELLINGS 5

/* In a spelling, @ is the cell and # a constant. The named ones are Excel's operators and Calc's
 * conditions; those in capitals are formulas, as Excel writes them for its own kinds of rule. */
/* clang-format off */
static const struct
{
  ChequerTest test;
  const char *outcomes;
  const char *spellings[MAX_SPELLINGS];
} forms[] = {
  { CHEQUER_TEST_COMPARE, "=", { "@=#", "#=@", "=#", "equal(#)" } },
  { CHEQUER_TEST_COMPARE, "<>", { "@<>#", "#<>@", "!=#", "notEqual(#)" } },
  { CHEQUER_TEST_COMPARE, "<", { "@<#", "#>@", "<#", "lessThan(#)" } },
  { CHEQUER_TEST_COMPARE, ">=", { "@>=#", "#<=@", ">=#", "greaterThanOrEqual(#)" } },
  { CHEQUER_TEST_COMPARE, ">", { "@>#", "#<@", ">#", "greaterThan(#)" } },
  { CHEQUER_TEST_COMPARE, "<=", { "@<=#", "#>=@", "<=#", "lessThanOrEqual(#)" } },
  { CHEQUER_TEST_BETWEEN, "<=", { "AND(@>=#,@<=#)", "between(#,#)" } },
  { CHEQUER_TEST_BETWEEN, ">", { "notBetween(#,#)", "not-between(#,#)" } },
  { CHEQUER_TEST_CONTAINS, "=",
    { "NOT(ISERROR(SEARCH(#,@)))", "NOT(ISERROR(SEARCH((#),(@))))", "ISNUMBER(SEARCH(#,@))",
      "contains-text(#)" } },
  { CHEQUER_TEST_CONTAINS, ">",
    { "ISERROR(SEARCH(#,@))", "ISERROR(SEARCH((#),(@)))", "not-contains-text(#)" } },
  { CHEQUER_TEST_COMPARE, "=", { "LEN(TRIM(@))=0", "ISBLANK(@)" } },
  { CHEQUER_TEST_COMPARE, "<>", { "LEN(TRIM(@))>0", "NOT(ISBLANK(@))" } },
};
/* clang-format on */

/* A number, a truth value or a quoted text. Returns what follows it, or NULL. */
static const char *
take_constant (const char *p, ChequerConstant *constant, GStringChunk *texts)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *end;

  constant->number = g_ascii_strtod (p, (char **) &end);
  constant->is_number = end > p;
  if (g_str_has_prefix (p, "TRUE") || g_str_has_prefix (p, "FALSE"))
    end = strchr (p, 'E') + 1;
  g_string_append_len (text, p, end - p);

  /* A quote in a text is doubled, so "a""b" is two quoted pieces. */
  while (*end == '"' && strchr (end + 1, '"') != NULL)
    {
      const char *start = end + (end == p);

      end = strchr (end + 1, '"') + 1;
      g_string_append_len (text, start, end - 1 - start);
    }

  constant->text = g_string_chunk_insert_const (texts, g_strstrip (text->str));
  return end > p ? end : NULL;
}

static gboolean
match (ChequerSheetRule *rule,
       const char *spelling,
       const char *p,
       const char *cell,
       GStringChunk *texts)
{
  ChequerConstant *constant = rule->constants;

  /* The tests for blanks name no constant, and compare with this one. */
  *constant = (ChequerConstant){ "" };

  for (; *spelling != '\0' && p != NULL; spelling++)
    {
      p += strspn (p, " ");
      if (*spelling == '#')
        p = take_constant (p, constant++, texts);
      else if (*spelling == '@')
        p = g_str_has_prefix (p, cell) ? p + strlen (cell) : NULL;
      else if (g_ascii_tolower (*p) == g_ascii_tolower (*spelling) ||
               (*p == ';' && *spelling == ','))
        p++;
      else
        return FALSE;
    }
  return p != NULL && p[strspn (p, " ")] == '\0';
}

void
chequer_sheet_rule_parse (ChequerSheetRule *rule,
                          const char *condition,
                          const char *cell,
                          GStringChunk *texts)
{
  rule->test = CHEQUER_TEST_UNKNOWN;
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    for (const char *const *spelling = forms[i].spellings; *spelling != NULL; spelling++)
      if (match (rule, *spelling, condition, cell, texts))
        {
          rule->test = forms[i].test;
          rule->outcomes = forms[i].outcomes;
          return;
        }
}

/* As spreadsheets compare: a blank cell is 0 or "", case is ignored, and every text is greater
 * than every number. */
static int
compare (const ChequerPatch *cell, const ChequerConstant *constant)
{
  if (constant->is_number && (cell->is_number || cell->text == NULL))
    return (cell->number > constant->number) - (cell->number < constant->number);
  if (constant->is_number || cell->is_number)
    return constant->is_number ? 1 : -1;
  return g_ascii_strcasecmp (cell->text != NULL ? cell->text : "", constant->text);
}

gboolean
chequer_sheet_rule_holds (const ChequerSheetRule *rule, const ChequerPatch *cell)
{
  int order = compare (cell, &rule->constants[0]);

  /* The limits may come in either order. */
  if (rule->test == CHEQUER_TEST_BETWEEN)
    order *= compare (cell, &rule->constants[1]);
  else if (rule->test == CHEQUER_TEST_CONTAINS)
    order = cell->text == NULL || strcasestr (cell->text, rule->constants[0].text) == NULL;
  return strchr (rule->outcomes, "<=>"[CLAMP (order, -1, 1) + 1]) != NULL;
}
