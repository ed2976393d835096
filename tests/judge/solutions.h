#pragma once

#include <glib.h>

/* A right solution as a contest site takes it. */
typedef struct
{
  const char *name; /* of its file */
  const char *compiler;
  const char *problem; /* the function that the problem asks for */
  const char *code;
  const char *right, *wrong; /* replacing the one by the other plants a fault */
} Solution;

/* Both problems in each language, ended by a row without a name. */
extern const Solution solutions[];

char *solution_spoil (const Solution *solution);
