#pragma once

#include "judge/chequer-judge.h"
#include "model/chequer-document.h"

#include <adwaita.h>

/* Stands above the board on which a solution failed, and says how it failed. It stays hidden until
 * @document opens that board, and goes when the board is closed or replaced. */
#define CHEQUER_TYPE_VERDICT_BAR (chequer_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerVerdictBar, chequer_verdict_bar, CHEQUER, VERDICT_BAR, AdwBin)

GtkWidget *chequer_verdict_bar_new (ChequerDocument *document, const ChequerVerdict *verdict);
