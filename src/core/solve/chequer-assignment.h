#pragma once

#include "core/chequer-limits.h"

#include <glib.h>

/* Each role is to get a different one of the choices, of which there are at least as many. */
typedef struct
{
  int n_roles;
  int n_choices;
  gint64 gains[CHEQUER_MAX_COLORS][CHEQUER_MAX_COLORS];
} ChequerAssignment;

/* Fills in each role's choice so that the gains add up to the most, and returns that sum. */
gint64 chequer_assignment_solve (const ChequerAssignment *problem, int *choices);
