#pragma once

#include "core/chequer-numbering.h"
#include "core/chequer-spotlight.h"
#include "model/chequer-dealer.h"
#include "model/chequer-practice.h"
#include "model/chequer-stepper.h"
#include "model/import/chequer-import-source.h"

typedef enum
{
  CHEQUER_TOOL_PAINT,
  CHEQUER_TOOL_FILL,
  CHEQUER_TOOL_RECTANGLE,
  CHEQUER_TOOL_SELECT,
  CHEQUER_TOOL_PICK,
  CHEQUER_TOOL_ERASE,
  CHEQUER_TOOL_LOCK,
  CHEQUER_TOOL_EXCHANGE, /* only while the goal moves pieces */
} ChequerTool;

/* All that one window works on: a document with its solver, and the tool, brush, cursor and
 * selection. Widgets call this, and redraw when it changes.
 *
 * Properties: tool, brush (a palette index), first-number (1 or 0), numbering (a corner).
 * Signals: updated, once after any number of changes to any of it; cursor-moved, when the cursor
 * should be brought into view; notice (const char *message). */
#define CHEQUER_TYPE_EDITOR (chequer_editor_get_type ())
G_DECLARE_FINAL_TYPE (ChequerEditor, chequer_editor, CHEQUER, EDITOR, GObject)

/* Takes @board over. */
ChequerEditor *chequer_editor_new (ChequerBoard *board);

/* Emits updated now, if it is due. */
void chequer_editor_flush (ChequerEditor *self);

ChequerDocument *chequer_editor_get_document (ChequerEditor *self);
ChequerSolver *chequer_editor_get_solver (ChequerEditor *self);
ChequerStepper *chequer_editor_get_stepper (ChequerEditor *self);
ChequerPractice *chequer_editor_get_practice (ChequerEditor *self);
ChequerDealer *chequer_editor_get_dealer (ChequerEditor *self);
const ChequerBoard *chequer_editor_get_board (ChequerEditor *self);

/* The solver's plan, unless a puzzle hides it. */
const ChequerPlan *chequer_editor_get_plan (ChequerEditor *self);

/* Whether a worker has yet to deliver the first plan for the board as it is. */
gboolean chequer_editor_awaits_plan (ChequerEditor *self);

ChequerTool chequer_editor_get_tool (ChequerEditor *self);
void chequer_editor_set_tool (ChequerEditor *self, ChequerTool tool);
guint8 chequer_editor_get_brush (ChequerEditor *self);
void chequer_editor_set_brush (ChequerEditor *self, int color);
ChequerNumbering chequer_editor_get_numbering (ChequerEditor *self);

/* The cursor stays on the board. With @extend, the selection reaches from where it started. */
ChequerCell chequer_editor_get_cursor (ChequerEditor *self);
void chequer_editor_set_cursor (ChequerEditor *self, ChequerCell cell, gboolean extend);
void chequer_editor_move_cursor (ChequerEditor *self, ChequerCell cell, gboolean extend);

/* Empty for none. */
ChequerRect chequer_editor_get_selection (ChequerEditor *self);
void chequer_editor_select (ChequerEditor *self, ChequerRect rect);

/* What a command works on: the selection, or else the cursor's cell. */
ChequerRect chequer_editor_get_focus_area (ChequerEditor *self);

/* A line on its way to a swap: a is where it is, and b where it would go. NULL for none. */
const ChequerSwap *chequer_editor_get_held_line (ChequerEditor *self);
void chequer_editor_hold_line (ChequerEditor *self, const ChequerSwap *line);

/* While the proof is open, the board shows its part of it: the kinds of line, or the pairs. */
gboolean chequer_editor_get_shows_proof (ChequerEditor *self);
void chequer_editor_set_shows_proof (ChequerEditor *self, gboolean shows_proof);

/* The problem page whose examples the board is taken from; NULL for none. The setter takes it over.
 */
const ChequerImportSource *chequer_editor_get_page (ChequerEditor *self);
void chequer_editor_set_page (ChequerEditor *self, ChequerImportSource *page);

/* The cells to light up; NULL for none. */
const ChequerSpotlight *chequer_editor_get_spotlight (ChequerEditor *self);
void chequer_editor_set_spotlight (ChequerEditor *self, const ChequerSpotlight *spotlight);

/* A new, blank board would be half covered with discs, so its plan is marked only from its first
 * edit on, or once the user asks for a step, the proof or another way to show it. */
gboolean chequer_editor_get_hides_marks (ChequerEditor *self);
void chequer_editor_reveal_marks (ChequerEditor *self);

/* Whether the user may make @edit now; if not, a notice says why. */
gboolean chequer_editor_permits (ChequerEditor *self, const ChequerEdit *edit);

/* Makes an edit that is permitted. Returns whether the board has changed by now. */
gboolean chequer_editor_apply (ChequerEditor *self, const ChequerEdit *edit);
void chequer_editor_set_goal (ChequerEditor *self, const ChequerGoal *goal);

void chequer_editor_notice (ChequerEditor *self, const char *message);
