#pragma once

#include "ui/chequer-pane.h"

/* A page of the side panel that shows why nothing is cheaper, in figures and in words. */
#define CHEQUER_TYPE_PROOF_PANE (chequer_proof_pane_get_type ())
G_DECLARE_FINAL_TYPE (ChequerProofPane, chequer_proof_pane, CHEQUER, PROOF_PANE, ChequerPane)
