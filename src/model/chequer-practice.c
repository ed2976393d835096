#include "config.h"

#include "model/chequer-practice.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (ChequerPractice, chequer_practice, G_TYPE_OBJECT)

static guint changed_signal;

static void
chequer_practice_finalize (GObject *object)
{
  g_object_unref (CHEQUER_PRACTICE (object)->document);

  G_OBJECT_CLASS (chequer_practice_parent_class)->finalize (object);
}

static void
chequer_practice_class_init (ChequerPracticeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_practice_finalize;

  changed_signal = g_signal_new ("changed", CHEQUER_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chequer_practice_init (ChequerPractice *self)
{
}

static void
announce (ChequerPractice *self)
{
  chequer_document_set_puzzle (self->document, &self->puzzle);
  g_signal_emit (self, changed_signal, 0);
}

static void
adopt_board (ChequerPractice *self)
{
  const ChequerBoard *board = self->document->board;

  self->n_opened = self->document->n_opened;
  self->puzzle =
      chequer_puzzle_takes_moves (board->goal.moves) ? board->puzzle : (ChequerPuzzle){ 0 };
  self->order =
      (ChequerPuzzleOrder){ board->rows,         board->columns, board->goal.moves,
                            self->puzzle.fewest, .count = 1,     .seed = self->puzzle.seed };
  self->level = self->puzzle.level < CHEQUER_N_LEVELS ? self->puzzle.level : CHEQUER_LEVEL_CUSTOM;
  announce (self);
}

static void
on_document_changed (ChequerPractice *self, const ChequerDelta *delta)
{
  /* A puzzle allows only strokes, which cost a move for each cell, and swaps, which cost one. */
  gint64 n_moves = delta->any_cell ? 1 : delta->n_edits;

  self->has_hint = FALSE;
  if (self->n_opened != self->document->n_opened)
    adopt_board (self);
  else if (!chequer_practice_is_active (self))
    chequer_document_set_puzzle (self->document, &self->puzzle);
  else
    {
      self->puzzle.n_moves += delta->is_undo ? -n_moves : n_moves;
      chequer_document_disregard_changes (self->document);
      announce (self);
    }
}

ChequerPractice *
chequer_practice_new (ChequerDocument *document)
{
  ChequerPractice *self = g_object_new (CHEQUER_TYPE_PRACTICE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  adopt_board (self);
  return self;
}

void
chequer_practice_end (ChequerPractice *self)
{
  self->puzzle = (ChequerPuzzle){ 0 };
  announce (self);
}

gboolean
chequer_practice_restart (ChequerPractice *self, GError **error)
{
  ChequerBoard *board = chequer_puzzle_new (&self->order, self->level, error);
  ChequerDocument *document = self->document;

  if (board == NULL)
    return FALSE;

  board->puzzle.n_hints = self->puzzle.n_hints;
  chequer_document_open (document, board, document->origin, chequer_document_get_title (document));
  if (document->origin != NULL)
    chequer_document_mark_unsaved (document);
  return TRUE;
}

gboolean
chequer_practice_is_active (ChequerPractice *self)
{
  return self->puzzle.fewest > 0;
}

gboolean
chequer_practice_is_over (ChequerPractice *self)
{
  return self->order.cost > 0 && !chequer_practice_is_active (self);
}

void
chequer_practice_count_hint (ChequerPractice *self)
{
  self->puzzle.n_hints += !self->has_hint;
  self->has_hint = TRUE;
  announce (self);
}

const char *
chequer_practice_judge (ChequerPractice *self, const ChequerEdit *edit)
{
  gboolean by_swaps = chequer_goal_get_method (&self->document->board->goal)->swaps_lines;

  if (!chequer_practice_is_active (self) ||
      (edit->kind == CHEQUER_EDIT_SETTINGS && edit->goal == NULL))
    return NULL;
  if (by_swaps && edit->kind != CHEQUER_EDIT_SWAP)
    return _ ("In this puzzle, only swap rows and columns: drag their numbers");
  if (!by_swaps && (edit->kind != CHEQUER_EDIT_PAINT || edit->color == CHEQUER_HOLE))
    return _ ("In this puzzle, only paint cells");
  return NULL;
}
