#pragma once

#include "core/chequer-limits.h"

#include <glib.h>

/* A cell is the index of its color in the palette, or this. */
#define CHEQUER_HOLE 255

#define CHEQUER_MINIATURE_SIDE 20
#define CHEQUER_MINIATURE_INKS 4

/* A small picture of a cell that was told from others by its print or its symbol. It is plain
 * bytes, so that palettes are still copied by value. All zeros stand for none. */
typedef struct
{
  guint8 inks[CHEQUER_MINIATURE_INKS][3]; /* red, green and blue */
  guint8
      pixels[CHEQUER_MINIATURE_SIDE * CHEQUER_MINIATURE_SIDE / 4]; /* row by row, two bits each */
} ChequerMiniature;

typedef struct
{
  char label[CHEQUER_MAX_LABEL + 1]; /* its text in files; UTF-8, never empty, unique */
  char name[CHEQUER_MAX_LABEL + 1];  /* what the user calls it; may be empty */
  guint32 rgb;                       /* 0xrrggbb */
  gboolean rgb_chosen; /* the user chose the rgb, which a file of labels alone would lose */
  gboolean in_stock;   /* heeded when the goal has stock_only */
  int order;  /* from 1, its place among the colors of a goal with keep_order; 0 for none */
  int spares; /* pieces at hand besides those on the board */
  int look;   /* colors with the same number above 0 count as one for No Two Alike */
  ChequerMiniature miniature;
} ChequerColor;

gboolean chequer_miniature_is_set (const ChequerMiniature *miniature);

/* @index counts row by row. Setting a pixel is for a miniature that began as zeros. */
guint32 chequer_miniature_get_rgb (const ChequerMiniature *miniature, int index);
void chequer_miniature_set_pixel (ChequerMiniature *miniature, int index, int ink, guint32 rgb);

typedef struct
{
  int n_colors;
  ChequerColor colors[CHEQUER_MAX_COLORS];
} ChequerPalette;

/* The index of a label, or -1. An exact match wins over another spelling. */
int
chequer_palette_find (const ChequerPalette *palette, const char *label, gboolean case_sensitive);
int chequer_palette_find_exact (const ChequerPalette *palette, const char *label);

/* The form in which labels are compared: normalized, without emoji variation selectors and, unless
 * @case_sensitive, case-folded. The caller frees it. */
char *chequer_label_fold (const char *label, gboolean case_sensitive);

/* Refuses an empty, overlong or invalid label, and one with control characters or outer spaces. */
gboolean chequer_label_check (const char *label, gssize length, GError **error);

/* Appends a label that is not there yet, out of stock and with a display color that stands out
 * from the others. Returns its index, or -1 for a bad label or a full palette. */
int chequer_palette_add (ChequerPalette *palette, const char *label, gssize length, GError **error);

/* Gives a color another label and name, or refuses both. The name may be empty. */
gboolean chequer_palette_rename (
    ChequerPalette *palette, int index, const char *label, const char *name, GError **error);

/* A to Z, then AA, AB and so on. @first is 'A' or 'a'. The caller frees the result. */
char *chequer_label_spell (int index, char first);

/* Whether a label is nothing but a color, such as #1e783c or a red square. */
gboolean chequer_label_is_swatch (const char *label);

/* Appends the first unused letter, or number on a board of numbers; -1 if the palette is full. */
int chequer_palette_add_unused (ChequerPalette *palette);

/* Chooses all display colors anew, but for the user's own. For readers, once they know every
 * label: only then can B and W be told to mean black and white. */
void chequer_palette_choose_rgbs (ChequerPalette *palette);

/* The indices sorted by label, numbers by value. Solvers break ties in this order, so that a
 * plan does not depend on which label a file happened to mention first. */
void chequer_palette_get_order (const ChequerPalette *palette, guint8 order[CHEQUER_MAX_COLORS]);

/* Whether its one-letter labels are all small letters, so that a new one should be too. */
gboolean chequer_palette_is_lower_case (const ChequerPalette *palette);

/* Whether two labels differ only in letter case, so that case matters on this board. */
gboolean chequer_palette_is_case_sensitive (const ChequerPalette *palette);

int chequer_palette_count_stock (const ChequerPalette *palette);
gboolean chequer_palette_equal (const ChequerPalette *a, const ChequerPalette *b);

/* The one name by which a color goes wherever a person reads it. That is its name if it has one,
 * and else its label. A code such as #1e783c, or a single character whose color the user has
 * chosen, gives way to what the color looks like: "Dark Green". No two colors get the same title:
 * later ones are numbered, as in "Dark Green 2". */
const char *chequer_palette_get_title (const ChequerPalette *palette, int index);

/* The colors that have an order, sorted by it. Returns how many. */
int chequer_palette_list_ordered (const ChequerPalette *palette, guint8 colors[CHEQUER_MAX_COLORS]);

/* Makes two colors, and all that look like either, count as one for No Two Alike. */
void chequer_palette_join_looks (ChequerPalette *palette, int a, int b);

/* Fills @looks with a representative for each color and for CHEQUER_HOLE: the first color that
 * counts as the same for No Two Alike, which may be the color itself. Returns how many different
 * ones there are among the colors flagged in @counted, or 0 if that is NULL. */
int
chequer_palette_get_looks (const ChequerPalette *palette, const guint8 *counted, guint8 looks[256]);
