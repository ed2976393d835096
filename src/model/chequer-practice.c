#include "config.h"

#include "model/chequer-practice.h"

#include <glib/gi18n.h>

struct _ChequerPractice
{
  GObject parent_instance;

  ChequerDocument *document;
  gboolean active;
  gint64 fewest;
  gint64 n_moves;
};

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
on_document_changed (ChequerPractice *self, const ChequerDelta *delta)
{
  /* The rules let through only strokes, a move a cell, and swaps. */
  gint64 n_moves = delta->any_cell ? 1 : delta->n_edits;

  if (!self->active)
    return;

  self->n_moves += delta->is_undo ? -n_moves : n_moves;
  g_signal_emit (self, changed_signal, 0);
}

ChequerPractice *
chequer_practice_new (ChequerDocument *document)
{
  ChequerPractice *self = g_object_new (CHEQUER_TYPE_PRACTICE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "opened", G_CALLBACK (chequer_practice_end), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
chequer_practice_start (ChequerPractice *self, gint64 fewest)
{
  self->active = TRUE;
  self->fewest = fewest;
  self->n_moves = 0;
  g_signal_emit (self, changed_signal, 0);
}

void
chequer_practice_end (ChequerPractice *self)
{
  if (!self->active)
    return;

  self->active = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
chequer_practice_is_active (ChequerPractice *self)
{
  return self->active;
}

gint64
chequer_practice_get_fewest (ChequerPractice *self)
{
  return self->fewest;
}

gint64
chequer_practice_count_moves (ChequerPractice *self)
{
  return self->n_moves;
}

const char *
chequer_practice_judge (ChequerPractice *self, const ChequerEdit *edit)
{
  gboolean by_swaps = chequer_document_get_board (self->document)->goal.moves == CHEQUER_MOVES_SWAP;

  if (!self->active || (edit->kind == CHEQUER_EDIT_SETTINGS && edit->goal == NULL))
    return NULL;
  if (by_swaps && edit->kind != CHEQUER_EDIT_SWAP)
    return _ ("In this puzzle, only swap rows and columns: drag their numbers");
  if (!by_swaps && (edit->kind != CHEQUER_EDIT_PAINT || edit->color == CHEQUER_HOLE))
    return _ ("In this puzzle, only paint cells");
  return NULL;
}
