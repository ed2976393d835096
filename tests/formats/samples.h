#pragma once

#include "core/chequer-error.h"

typedef struct
{
  const char *name;
  const char *text;
  const char *cells;  /* as test_describe_cells() gives them */
  const char *notice; /* words from one that is due; "" where there must be none; NULL for either */
} Sample;

typedef struct
{
  const char *name;
  const char *text;
  const char *cause; /* words from the message */
} Refusal;

/* Each ends in a row with no name. */
extern const Sample table_samples[];
extern const Sample list_samples[];
extern const Refusal refusals[];
