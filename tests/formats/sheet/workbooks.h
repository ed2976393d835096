#pragma once

#include <glib.h>

/* Takes pairs of a name and its contents, then NULL. */
GBytes *test_zip (const char *name, ...) G_GNUC_NULL_TERMINATED;

/* An .xlsx whose sheets "One" and "Two" have these contents; @second may be NULL. Its style N has
 * the Nth of @fills, which are <fill> elements, and style 0 has none. */
GBytes *test_xlsx_new (const char *fills, const char *first, const char *second);

/* The same with styles 1 to 4 in red, green, blue and gray. */
GBytes *test_xlsx_new_plain (const char *first, const char *second);

/* A <sheetData> from rows such as "r g:oak _/:7 b k": a cell is the first letter of its fill (k is
 * gray), a colon and its text, either of them, or _. */
char *test_xlsx_cells (const char *rows);

/* An .ods with these tables, and the styles r, g, b and child, which inherits from r. */
GBytes *test_ods_new (const char *tables);
