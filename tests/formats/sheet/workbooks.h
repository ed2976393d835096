#pragma once

#include <glib.h>

/* Takes pairs of a name and its contents, then NULL. */
GBytes *test_zip_all (const char *const *members);
#define test_zip(...) test_zip_all ((const char *const[]){ __VA_ARGS__ })

/* An .xlsx whose sheets "One" and "Two" have these contents; @second may be NULL. Its style N has
 * the Nth of @fills, which are <fill> elements, and style 0 has none. Style 10 has borders, 11 a
 * red font, and 12 and 13 the number formats 0 and 000. The looks for rules are a red fill, a blue
 * one and a green font. */
GBytes *test_xlsx_new (const char *fills, const char *first, const char *second);

/* The same with styles 1 to 5 in red, green, blue, gray and white. */
GBytes *test_xlsx_new_plain (const char *first, const char *second);

/* A <sheetData> from rows such as "r g:oak _/:7 b k": a cell is the first letter of its fill (k is
 * gray), a colon and its text, either of them, or _. In place of a fill, i is a red font, + has
 * all borders, and F, -, 7, | and L are the top and left edges of a box. */
char *test_xlsx_cells (const char *rows);

/* An .ods with these tables, and the styles r, g, b; child, which inherits from r; lined;
 * and mapped, which is blue where its value is 1. */
GBytes *test_ods_new (const char *tables);
