#pragma once

#include "core/solve/repeat/chequer-survey.h"

/* After how few cells each line of the bounds repeats where it crosses an area: 1 if it is "plain",
 * of one color; a few more in a ribbed or checked border; or 0 for no short period. */
typedef struct
{
  guint8 *periods[2]; /* for each axis, by the board's numbers */
} ChequerLinePeriods;

/* The caller clears the result. */
ChequerLinePeriods chequer_border_measure_lines (const ChequerRepeatSurvey *survey,
                                                 ChequerRect area);
void chequer_line_periods_clear (ChequerLinePeriods *lines);

/* A first guess, with no tile: the bounds without the plain lines at their edges. */
ChequerRect chequer_border_peel (const ChequerRepeatSurvey *survey);

/* The bounds without the lines at their edges that do not follow the tile. Lines are judged where
 * they cross the fit's area, for which the @lines were measured. */
ChequerRect chequer_border_trim (const ChequerRepeatSurvey *survey,
                                 const ChequerLinePeriods *lines,
                                 const ChequerFit *fit);

/* The bits that it takes to describe the cells outside @area, or INFINITY if they are too many to
 * be a border. */
double chequer_border_count_bits (const ChequerRepeatSurvey *survey,
                                  const ChequerLinePeriods *lines,
                                  ChequerRect area);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChequerLinePeriods, chequer_line_periods_clear)
