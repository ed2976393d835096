#pragma once

#include <adwaita.h>

/* A row of a form with a field for a whole number, in place of the AdwSpinRow that libadwaita 1.2
 * lacks. Its title has a mnemonic, and names the field for screen readers. Enter accepts a dialog.
 *
 * Properties: lower and upper, which suit a side of a board until they are set; value. */
#define CHEQUER_TYPE_SPIN_ROW (chequer_spin_row_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSpinRow, chequer_spin_row, CHEQUER, SPIN_ROW, AdwActionRow)

/* Takes in any digits that have been typed but not yet entered. */
int chequer_spin_row_get_value (ChequerSpinRow *self);

/* What has been typed so far, from 0 up, for a check that follows each digit. */
int chequer_spin_row_peek (ChequerSpinRow *self);

/* Leaves the field alone if it has that value, so that digits being typed are not wiped out. */
void chequer_spin_row_set_value (ChequerSpinRow *self, int value);

/* The row owns it. */
GtkSpinButton *chequer_spin_row_get_field (ChequerSpinRow *self);
