#pragma once

#include "formats/sheet/chequer-sheet.h"

/* A conditional format: a look for those cells of a range whose value passes a test. */

typedef enum
{
  CHEQUER_TEST_UNKNOWN, /* not evaluated, such as a color scale or a formula on other cells */
  CHEQUER_TEST_EQUAL,
  CHEQUER_TEST_LESS,
  CHEQUER_TEST_GREATER,
  CHEQUER_TEST_BETWEEN,
  CHEQUER_TEST_CONTAINS,
  CHEQUER_TEST_BLANK,
} ChequerTest;

typedef struct
{
  const char *text; /* a number's too, as it was written */
  double number;
  gboolean is_number;
} ChequerConstant;

typedef struct
{
  ChequerRect rect;
  ChequerLook look; /* a fill or ink of CHEQUER_NO_FILL leaves the cell's alone */
  int priority;     /* the lowest number wins */
  gboolean stops;   /* where it holds, no weaker rule applies */
  guint16 style;    /* unless 0, it is only for the cells whose look has this style */

  ChequerTest test;
  gboolean is_negated;
  ChequerConstant constants[2];
} ChequerRule;

/* Sets the test of @rule from a @condition such as `B2>=5`, `between(1,3)` or `ISBLANK(B2)`, in
 * which @cell is how the cell itself is written. @texts keeps the constants. */
void chequer_rule_parse (ChequerRule *rule,
                         const char *condition,
                         const char *cell,
                         GStringChunk *texts);

gboolean chequer_rule_holds (const ChequerRule *rule, const ChequerPatch *cell);
