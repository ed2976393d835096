#include "config.h"

#include "model/chequer-dealer.h"

#include <glib/gi18n.h>

struct _ChequerDealer
{
  GObject parent_instance;

  ChequerDocument *document;
  GPtrArray *deals;
  ChequerJob *job;
};

G_DEFINE_FINAL_TYPE (ChequerDealer, chequer_dealer, G_TYPE_OBJECT)

static void
forget_deals (ChequerDealer *self)
{
  g_clear_pointer (&self->job, chequer_job_abandon);
  g_ptr_array_set_size (self->deals, 0);
}

static void
chequer_dealer_finalize (GObject *object)
{
  ChequerDealer *self = CHEQUER_DEALER (object);

  forget_deals (self);
  g_ptr_array_unref (self->deals);
  g_object_unref (self->document);

  G_OBJECT_CLASS (chequer_dealer_parent_class)->finalize (object);
}

static void
chequer_dealer_class_init (ChequerDealerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_dealer_finalize;
  g_signal_new ("changed", CHEQUER_TYPE_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
chequer_dealer_init (ChequerDealer *self)
{
  self->deals = g_ptr_array_new_with_free_func ((GDestroyNotify) chequer_deal_free);
}

ChequerDealer *
chequer_dealer_new (ChequerDocument *document)
{
  ChequerDealer *self = g_object_new (CHEQUER_TYPE_DEALER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "opened", G_CALLBACK (forget_deals), self, G_CONNECT_SWAPPED);
  return self;
}

/* The job's data is the counts before this, and the deal after it. */
static gboolean
run_deal (ChequerJob *job, GError **error)
{
  g_autofree guint32 *counts = g_steal_pointer (&job->data);

  chequer_job_set_data (
      job, chequer_deal_new (job->board, counts, g_random_int (), &job->progress, error),
      (GDestroyNotify) chequer_deal_free);
  return job->data != NULL;
}

static void
on_dealt (gpointer owner, ChequerJob *job)
{
  ChequerDealer *self = owner;

  if (job->error == NULL)
    {
      if (self->deals->len == CHEQUER_N_KEPT_DEALS)
        g_ptr_array_remove_index (self->deals, 0);
      g_ptr_array_add (self->deals, g_steal_pointer (&job->data));
      chequer_dealer_bring_back (self, self->deals->len - 1);
      g_signal_emit_by_name (self, "changed");
    }
  else if (!chequer_error_is_cancellation (job->error))
    {
      g_signal_emit_by_name (self->document, "refused", job->error->message);
    }
  g_clear_object (&self->job);
}

void
chequer_dealer_deal (ChequerDealer *self,
                     const ChequerBoard *shape,
                     const guint32 counts[CHEQUER_MAX_COLORS])
{
  ChequerJob *job = chequer_job_new (shape, NULL);

  g_clear_pointer (&self->job, chequer_job_abandon);
  chequer_job_set_data (job, g_memdup2 (counts, CHEQUER_MAX_COLORS * sizeof *counts), g_free);
  self->job = chequer_job_start (job, _ ("Dealing…"), run_deal, on_dealt, self);
  chequer_document_add_job (self->document, g_object_ref (job));
}

void
chequer_count_pieces (const ChequerBoard *board, guint32 counts[256])
{
  chequer_board_count_cells (board, counts);
  for (int color = 0; color < board->palette.n_colors; color++)
    counts[color] += board->palette.colors[color].spares;
}

void
chequer_dealer_deal_again (ChequerDealer *self)
{
  const ChequerBoard *board = self->document->board;
  guint32 counts[256];

  chequer_count_pieces (board, counts);
  chequer_dealer_deal (self, board, counts);
}

const ChequerDeal *
chequer_dealer_get_deal (ChequerDealer *self, guint index)
{
  return index < self->deals->len ? self->deals->pdata[index] : NULL;
}

void
chequer_dealer_bring_back (ChequerDealer *self, guint index)
{
  const ChequerDeal *deal = chequer_dealer_get_deal (self, index);

  g_return_if_fail (deal != NULL);

  chequer_document_apply (self->document,
                          &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD, .source = deal->board });
}
