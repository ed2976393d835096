#pragma once

#include <adwaita.h>

/* A row of a form with a switch, in place of the AdwSwitchRow that libadwaita 1.2 lacks. Its title
 * has a mnemonic.
 *
 * Properties: active. */
#define CHEQUER_TYPE_SWITCH_ROW (chequer_switch_row_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSwitchRow, chequer_switch_row, CHEQUER, SWITCH_ROW, AdwActionRow)

gboolean chequer_switch_row_get_active (ChequerSwitchRow *self);
void chequer_switch_row_set_active (ChequerSwitchRow *self, gboolean active);
