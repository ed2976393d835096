/* Rules apply by specificity and then in their order. A selector may have tags, classes, ids, odd
 * and even children, and ancestors; one with anything else, such as :hover, never matches. */

#include "config.h"

#include "formats/sheet/chequer-css.h"

#include "core/chequer-rgb.h"

#include <math.h>

#define ID_WEIGHT 10000
#define CLASS_WEIGHT 100

/* What stands between an ancestor and its descendant. A child counts as any descendant. */
#define COMBINATORS " \t\r\n>"

typedef struct
{
  GStrv selector; /* ".a td.b" is stored as ".a", " ", "td", ".b" */
  char *declarations;
  int specificity;
  guint order;
} Rule;

struct _ChequerCss
{
  GHashTable *rules; /* GPtrArrays of Rules, by the last simple selector that they ask for */
  guint n_rules;
};

/* The color of rgb() or hsl(), whose arguments begin at @p. One that is partly transparent is laid
 * on white, and a wholly transparent one gives CHEQUER_NO_FILL. */
static guint32
parse_function (const char *p, gboolean is_hsl)
{
  double parts[4] = { 0, 0, 0, 1 };
  guint32 rgb = 0;

  for (int i = 0; i < 4 && chequer_byte_is_in (*p, "(, /") && p[strspn (p, " ")] != ')'; i++)
    {
      double number = g_ascii_strtod (p + strspn (p, "(, /"), (char **) &p);
      double whole = *p == '%' ? 100 : i == 3 ? 1 : !is_hsl ? 255 : i == 0 ? 360 : 100;

      number /= whole;
      parts[i] = fmin (fmax (is_hsl && i == 0 ? number - floor (number) : number, 0), 1);
      p += strspn (p, "%deg");
    }

  for (int i = 0; i < 3; i++)
    {
      /* The conversion in CSS Color 4, which counts the hue in twelfths of a turn. */
      double hue = fmod (8 * i + 12 * parts[0], 12);
      double from_hsl = parts[2] - parts[1] * fmin (parts[2], 1 - parts[2]) *
                                       fmax (-1, fmin (fmin (hue - 3, 9 - hue), 1));

      rgb = rgb << 8 | (guint32) lround (255 * (is_hsl ? from_hsl : parts[i]));
    }
  return parts[3] > 0 ? chequer_rgb_mix (CHEQUER_WHITE_FILL, rgb, parts[3]) : CHEQUER_NO_FILL;
}

gboolean
chequer_css_parse_color (const char *text, guint32 *rgb)
{
  g_autofree char *word = g_ascii_strdown (text, (gssize) strcspn (text, " \t\r\n;!("));
  const char *hex = word + (word[0] == '#');
  gsize n_digits = strspn (hex, "0123456789abcdef");
  guint32 value = (guint32) g_ascii_strtoull (hex, NULL, 16);

  if (g_str_has_prefix (word, "rgb") || g_str_has_prefix (word, "hsl"))
    value = parse_function (text + strlen (word), word[0] == 'h');
  else if (hex[n_digits] == '\0' && n_digits == 3)
    value = ((value >> 8) << 16 | (value >> 4 & 15) << 8 | (value & 15)) * 17;
  else if (hex[n_digits] == '\0' && n_digits == 8)
    value = (value & 0xff) > 0
                ? chequer_rgb_mix (CHEQUER_WHITE_FILL, value >> 8, (value & 0xff) / 255.0)
                : CHEQUER_NO_FILL;
  else if ((hex[n_digits] != '\0' || n_digits != 6) &&
           !chequer_rgb_parse (g_str_equal (word, "windowtext") ? "black" : word, &value))
    return FALSE;

  if (value != CHEQUER_NO_FILL)
    *rgb = value;
  return value != CHEQUER_NO_FILL;
}

/* Applies either the declarations in @text that are marked !important, or the others. */
static void
apply_declarations (const char *text, gboolean important, ChequerCssStyle *style)
{
  g_auto (GStrv) declarations =
      important && strchr (text, '!') == NULL ? NULL : g_strsplit (text, ";", -1);
  ChequerLook *look = &style->look;

  for (char **each = declarations; each != NULL && *each != NULL; each++)
    {
      char *value = strchr (*each, ':');
      g_autofree char *name = value != NULL ? g_ascii_strdown (*each, value - *each) : NULL;

      if (name == NULL || (strchr (value, '!') != NULL) != important)
        continue;
      g_strstrip (name);
      value = g_strstrip (value + 1);

      if (g_str_equal (name, "background") || g_str_equal (name, "background-color"))
        {
          if (!chequer_css_parse_color (value, &look->fill))
            look->fill = CHEQUER_NO_FILL;
        }
      else if (g_str_equal (name, "color"))
        chequer_css_parse_color (value, &look->ink);
      else if (g_str_equal (name, "display"))
        style->is_hidden = g_str_has_prefix (value, "none");
      else if (g_str_has_prefix (name, "border") && strstr (value, "solid") != NULL &&
               strstr (value, "transparent") == NULL)
        look->borders |= g_str_has_prefix (name, "border-")
                             ? chequer_borders_parse_side (name + strlen ("border-"))
                             : CHEQUER_SIDES_ALL;
    }
}

static void
rule_free (gpointer data)
{
  Rule *rule = data;

  g_strfreev (rule->selector);
  g_free (rule->declarations);
  g_free (rule);
}

ChequerCss *
chequer_css_new (void)
{
  ChequerCss *self = g_new0 (ChequerCss, 1);

  self->rules =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  return self;
}

void
chequer_css_free (ChequerCss *self)
{
  g_hash_table_unref (self->rules);
  g_free (self);
}

static void
add_rule (ChequerCss *self, const char *selector, const char *declarations)
{
  g_autoptr (GStrvBuilder) pieces = g_strv_builder_new ();
  Rule *rule = g_new (Rule, 1);
  g_autofree char *last = g_strdup ("");

  *rule = (Rule){ NULL, g_strdup (declarations), 0, self->n_rules++ };
  for (const char *p = selector, *end; *p != '\0'; p = end + strspn (end, COMBINATORS))
    {
      end = p + 1 + strcspn (p + 1, ".#:" COMBINATORS);
      g_free (last);
      last = *p == '.' || *p == '#' ? g_strndup (p, end - p) : g_ascii_strdown (p, end - p);
      rule->specificity += *p == '#' ? ID_WEIGHT : *p == '.' || *p == ':' ? CLASS_WEIGHT : 1;
      g_strv_builder_add (pieces, last);
      if (chequer_byte_is_in (*end, COMBINATORS))
        g_strv_builder_add (pieces, " ");
    }
  rule->selector = g_strv_builder_end (pieces);

  if (!g_hash_table_contains (self->rules, last))
    g_hash_table_insert (self->rules, g_strdup (last), g_ptr_array_new_with_free_func (rule_free));
  g_ptr_array_add (g_hash_table_lookup (self->rules, last), rule);
}

void
chequer_css_add_sheet (ChequerCss *self, const char *text)
{
  /* The marks of an HTML comment hid a style sheet from old browsers, and mean nothing. */
  g_auto (GStrv) uncommented =
      g_regex_split_simple ("/\\*.*?(?:\\*/|$)|<!--|-->", text, G_REGEX_DOTALL | G_REGEX_RAW, 0);
  g_autofree char *copy = uncommented != NULL ? g_strjoinv (" ", uncommented) : g_strdup ("");
  int n_skipped = 0; /* the depth within @media print or another at-rule that is ignored */

  for (char *p = copy, *end; *(end = p + strcspn (p, "{};")) != '\0'; p = end + 1)
    {
      char mark = *end;

      *end = '\0';
      g_strstrip (p);
      if (n_skipped > 0)
        n_skipped += (mark == '{') - (mark == '}');
      else if (mark == '{' && *p == '@')
        n_skipped = !g_str_has_suffix (p, " screen") && !g_str_has_suffix (p, " all");
      else if (mark == '{' && strchr (end + 1, '}') != NULL)
        {
          g_auto (GStrv) selectors = g_strsplit (p, ",", -1);
          char *declarations = end + 1;

          *(end = strchr (declarations, '}')) = '\0';
          for (char **selector = selectors; *selector != NULL; selector++)
            add_rule (self, g_strstrip (*selector), declarations);
        }
    }
}

/* Each ancestor in the selector is matched with the outermost element that fits it. */
static gboolean
matches (const Rule *rule, const GStrv *path, int depth)
{
  char **wanted = rule->selector;
  char **next = wanted;

  for (int i = 0; i < depth; i++)
    {
      for (next = wanted; *next != NULL && g_strv_contains ((const char *const *) path[i], *next);)
        next++;
      if (*next != NULL && **next == ' ')
        wanted = next + 1;
    }
  return *next == NULL;
}

static int
compare_rules (gconstpointer a, gconstpointer b)
{
  const Rule *first = *(Rule *const *) a;
  const Rule *second = *(Rule *const *) b;

  return first->specificity != second->specificity ? first->specificity - second->specificity
                                                   : (int) first->order - (int) second->order;
}

void
chequer_css_apply (const ChequerCss *self,
                   const GStrv *path,
                   int depth,
                   const char *declarations,
                   ChequerCssStyle *style)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  for (char **simple = path[depth - 1]; *simple != NULL; simple++)
    {
      const GPtrArray *rules = g_hash_table_lookup (self->rules, *simple);

      for (guint i = 0; rules != NULL && i < rules->len; i++)
        if (matches (rules->pdata[i], path, depth))
          g_ptr_array_add (found, rules->pdata[i]);
    }
  g_ptr_array_sort (found, compare_rules);

  for (int important = FALSE; important <= TRUE; important++)
    {
      for (guint i = 0; i < found->len; i++)
        {
          const Rule *rule = found->pdata[i];

          apply_declarations (rule->declarations, important, style);
          /* Borders on every <td> stand for a spreadsheet's grid lines, and enclose nothing. */
          if (rule->specificity < CLASS_WEIGHT && !important)
            style->look.borders = 0;
        }
      apply_declarations (declarations, important, style);
    }
}
