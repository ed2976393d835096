#pragma once

#include "core/chequer-numbering.h"
#include "core/chequer-spotlight.h"
#include "core/solve/chequer-targets.h"
#include "io/chequer-export.h"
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
 * selection. Widgets read its fields, change them through its functions, and redraw when it is
 * updated.
 *
 * Signals: updated, once after any number of changes to any of it; tool-changed, at once;
 * cursor-moved, when the cursor should be brought into view; notice (const char *message). */
#define CHEQUER_TYPE_EDITOR (chequer_editor_get_type ())
G_DECLARE_FINAL_TYPE (ChequerEditor, chequer_editor, CHEQUER, EDITOR, GObject)

struct _ChequerEditor
{
  GObject parent_instance;

  /* The parts stay the same for the editor's whole life. */
  ChequerDocument *document;
  const ChequerBoard *board; /* the document's */
  ChequerSolver *solver;
  ChequerStepper *stepper;
  ChequerPractice *practice;
  ChequerDealer *dealer;

  /* For others to read only. */
  ChequerTool tool;
  guint8 brush; /* an index into the palette */
  ChequerNumbering numbering;
  ChequerRect selection;      /* empty for none */
  ChequerShow show;           /* as the user chose it; see chequer_editor_get_shown() */
  gboolean shows_proof;       /* the proof is open, and the board shows its part of it */
  ChequerSpotlight spotlight; /* the cells that the proof lights up; its area is empty for none */
  ChequerImportSource *page;  /* the problem page that the board is an example of, or NULL */

  /* Private. */
  ChequerCell cursor;
  ChequerCell anchor;
  ChequerSwap held_line;
  gboolean holds_line;
  gboolean moves_pieces;
  gboolean hides_marks;
  gboolean has_photo;
  guint update_id;
};

/* Takes @board over. */
ChequerEditor *chequer_editor_new (ChequerBoard *board);

/* Emits updated now, if it is due. */
void chequer_editor_flush (ChequerEditor *self);

gboolean chequer_editor_is_in_puzzle (ChequerEditor *self);

/* Whether Follow the Rows is on. It is not during a puzzle. */
gboolean chequer_editor_follows_rows (ChequerEditor *self);

/* The solver's plan, unless a puzzle hides it. */
const ChequerPlan *chequer_editor_get_plan (ChequerEditor *self);

/* Whether a worker has yet to deliver the first plan for the board as it is. */
gboolean chequer_editor_awaits_plan (ChequerEditor *self);

void chequer_editor_set_tool (ChequerEditor *self, ChequerTool tool);
void chequer_editor_set_brush (ChequerEditor *self, int color);
void chequer_editor_set_numbering (ChequerEditor *self, ChequerNumbering numbering);

/* The cursor stays on the board. With @extend, the selection reaches from where it started. */
ChequerCell chequer_editor_get_cursor (ChequerEditor *self);
void chequer_editor_set_cursor (ChequerEditor *self, ChequerCell cell, gboolean extend);
void chequer_editor_move_cursor (ChequerEditor *self, ChequerCell cell, gboolean extend);

/* An empty @rect selects nothing. */
void chequer_editor_select (ChequerEditor *self, ChequerRect rect);

/* What a command works on: the selection, or else the cursor's cell. */
ChequerRect chequer_editor_get_focus_area (ChequerEditor *self);

/* A line on its way to a swap: a is where it is, and b where it would go. NULL for none. */
const ChequerSwap *chequer_editor_get_held_line (ChequerEditor *self);
void chequer_editor_hold_line (ChequerEditor *self, const ChequerSwap *line);

/* Takes over @page, which may be NULL. */
void chequer_editor_set_page (ChequerEditor *self, ChequerImportSource *page);

/* Show belongs to the board, and is reset whenever another takes its place. */
void chequer_editor_set_show (ChequerEditor *self, ChequerShow show);
void chequer_editor_set_shows_proof (ChequerEditor *self, gboolean shows_proof);

/* @spotlight is copied, and may be NULL. */
void chequer_editor_set_spotlight (ChequerEditor *self, const ChequerSpotlight *spotlight);

/* What the board shows in effect. The open proof needs the overlay, while a puzzle and Follow the
 * Rows need the bare board. So does a new, blank board, which would be half covered with discs:
 * its plan is marked from its first edit on, or once chequer_editor_reveal_marks() is called. */
ChequerShow chequer_editor_get_shown (ChequerEditor *self);
void chequer_editor_reveal_marks (ChequerEditor *self);

/* Whether the user may make @edit now; if not, a notice says why. */
gboolean chequer_editor_permits (ChequerEditor *self, const ChequerEdit *edit);

/* Makes an edit that is permitted. Returns whether it was, even if it changes nothing or goes on
 * as a job. */
gboolean chequer_editor_apply (ChequerEditor *self, const ChequerEdit *edit);
void chequer_editor_set_goal (ChequerEditor *self, const ChequerGoal *goal);

/* Tells the user something, in a toast. The second function tells each notice of a reading. */
void chequer_editor_notice (ChequerEditor *self, const char *message);
void chequer_editor_tell_notices (ChequerEditor *self, const ChequerReading *reading);

static inline gboolean
chequer_goal_is_match (const ChequerGoal *goal)
{
  return chequer_goal_get_algorithm (goal)->proof == CHEQUER_PROOF_PATTERN;
}

/* Whether the board has a pattern, and that is its target. */
static inline gboolean
chequer_board_is_matched (const ChequerBoard *board)
{
  return board->pattern != NULL && chequer_goal_is_match (&board->goal);
}
