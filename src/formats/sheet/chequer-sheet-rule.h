#pragma once

#include "formats/sheet/chequer-sheet.h"

/* Reading and evaluating the conditions of conditional formats. */

/* Sets the test of @rule from a @condition such as `B2>=5`, `between(1,3)` or `ISBLANK(B2)`, in
 * which @cell is how the cell itself is written. @texts keeps the constants. */
void chequer_sheet_rule_parse (ChequerSheetRule *rule,
                               const char *condition,
                               const char *cell,
                               GStringChunk *texts);

/* The test of @rule must not be CHEQUER_TEST_UNKNOWN. */
gboolean chequer_sheet_rule_holds (const ChequerSheetRule *rule, const ChequerPatch *cell);
