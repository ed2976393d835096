#pragma once

#include "core/solve/scatter/chequer-deal.h"
#include "model/chequer-document.h"

#define CHEQUER_N_KEPT_DEALS 4

/* Deals layouts for a document on a worker, and keeps the last few so that they can be compared.
 * Each takes the place of the board as one undo step.
 *
 * Signals: changed. */
#define CHEQUER_TYPE_DEALER (chequer_dealer_get_type ())
G_DECLARE_FINAL_TYPE (ChequerDealer, chequer_dealer, CHEQUER, DEALER, GObject)

ChequerDealer *chequer_dealer_new (ChequerDocument *document);

/* The arguments are as for chequer_deal_new(). If it fails, the document emits "refused". */
void chequer_dealer_deal (ChequerDealer *self,
                          const ChequerBoard *shape,
                          const guint32 counts[CHEQUER_MAX_COLORS]);

/* Deals the board's own pieces and spares anew, by the board's own rules. */
void chequer_dealer_deal_again (ChequerDealer *self);

/* The pieces that a board has of each color, with its spares. */
void chequer_count_pieces (const ChequerBoard *board, guint32 counts[256]);

/* The oldest comes first. NULL past the last. */
const ChequerDeal *chequer_dealer_get_deal (ChequerDealer *self, guint index);
void chequer_dealer_bring_back (ChequerDealer *self, guint index);
