#pragma once

#include <glib.h>

/* Display colors, as 0xrrggbb. */

/* A CSS color name, #rrggbb, or a colored square or circle emoji. */
gboolean chequer_rgb_parse (const char *label, guint32 *rgb);

/* The same, or a common name that CSS lacks, such as "terracotta". For display only. */
gboolean chequer_rgb_guess (const char *label, guint32 *rgb);

/* The stock of display colors, all different. The first eight stay apart under the common
 * kinds of color blindness. */
guint32 chequer_rgb_get_default (int index);

/* The relative luminance from 0 to 1, as WCAG defines it. */
double chequer_rgb_get_luminance (guint32 rgb);

/* Black or white, whichever reads better on @background: the contrast is at least 4.5. */
guint32 chequer_rgb_get_ink (guint32 background);

/* The color that lies @amount, from 0 to 1, of the way from @from to @to. */
guint32 chequer_rgb_mix (guint32 from, guint32 to, double amount);

/* What a person would call it, translated: "Dark Green". */
const char *chequer_rgb_get_name (guint32 rgb);
