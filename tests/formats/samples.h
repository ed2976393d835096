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

#define NO_ANSWER G_MININT64

/* Text with two boards in it. */
typedef struct
{
  const char *name;
  const char *text;
  const char *boards[2];
  gint64 answers[2]; /* for a problem page */
} Several;

/* Each ends in a row with no name. */
extern const Sample table_samples[];
extern const Sample list_samples[];
extern const Refusal refusals[];
extern const Several severals[];
