#pragma once

#include "model/chequer-editor.h"

/* Checking the board against a pattern. Each command is one undo step. */

/* Whether a color has a shade of its own. One that was read from text as a letter has only a
 * default shade, which says nothing about the work. */
static inline gboolean
chequer_color_has_look (const ChequerColor *color)
{
  return color->rgb_chosen || chequer_label_is_swatch (color->label);
}

/* Makes @pattern the target. If the board came from a photo, a job then reads that again with the
 * pattern's help, as a second step. */
void chequer_command_match (ChequerEditor *editor, const ChequerBoard *pattern);

/* Fixes the pattern's place and turn. An empty placement has them sought again. */
void chequer_command_place_pattern (ChequerEditor *editor, ChequerPlacement placement);

/* Lets the board's color @partner, or CHEQUER_HOLE for none, stand for the pattern's @color. If it
 * stood for another, the two exchange partners. @match is the pairing so far. */
void chequer_command_pair (ChequerEditor *editor, ChequerMatch match, int color, guint8 partner);

/* Takes in edited colors. A color that is given another label keeps its partner in the pattern. */
void chequer_command_edit_colors (ChequerEditor *editor, const ChequerPalette *palette);

/* If the plan changes @cell although the photo leaves its color in doubt, the color that it has if
 * it is right after all, in the plan's palette. Otherwise -1. */
int chequer_editor_find_doubted_color (ChequerEditor *editor, ChequerCell cell);
