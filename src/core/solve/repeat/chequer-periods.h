#pragma once

#include "core/chequer-progress.h"
#include "core/solve/repeat/chequer-survey.h"

#define CHEQUER_MAX_PERIOD 200

/* The likeliest numbers of rows, or of columns, after which @area repeats: the best @n_wanted,
 * and also 1 and the whole side. Puts them in rising order, and returns how many there are. */
int chequer_list_periods (const ChequerRepeatSurvey *survey,
                          ChequerRect area,
                          ChequerAxis axis,
                          int n_wanted,
                          ChequerProgress *progress,
                          int periods[CHEQUER_MAX_PERIOD]);

/* The same for a repeat that is a multiple of the fit's tile: the distance at which its mistakes
 * recur most, and what divides that. Under noise this shows what the list above cannot. */
int chequer_list_multiples (const ChequerRepeatSurvey *survey,
                            const ChequerFit *fit,
                            ChequerAxis axis,
                            int periods[CHEQUER_MAX_PERIOD]);
