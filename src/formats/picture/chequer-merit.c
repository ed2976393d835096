/* A true grid has cells that are alike in their relief, and differ in their color. Its merit is the
 * likeness of their reliefs, lowered by four signs that the lines are not the true ones:
 * - the color changes in the middle of cells as much as on their lines;
 * - the color changes only at every second line, and the others do not show as well as those;
 * - a line runs through the middle of most cells;
 * - every second cell has another relief, as the two halves of a true cell have. */

#include "config.h"

#include "formats/picture/chequer-merit.h"

#include "formats/picture/chequer-relief.h"
#include "formats/picture/chequer-trace.h"

/* The square of a difference in RGB that counts as a whole change of color. Less counts for less.
 */
#define WHOLE_CHANGE (60. * 60)

/* Changes that are assumed on both kinds of lines, so that a few true ones decide nothing. */
#define ASSUMED_CHANGES 3

/* The factor for a grid whose colors pay no heed to its lines. It is not 0, since a plain plate or
 * a chart of symbols has hardly any color. */
#define BLURRED_FACTOR 0.6

/* The factor for a grid in which every second line has no change of color. It rises to 1 as those
 * lines reach BUSY_SHARE of the changes on the others. */
#define IDLE_LINES_FACTOR 0.4
#define BUSY_SHARE 0.4

/* The coherence of all cells is compared with that among the even cells and among the odd ones.
 * The margin is added to both against noise, and the merit falls with this power of their ratio. */
#define COHERENCE_MARGIN 0.1
#define HALVES_POWER 3

/* Lines are sought in so many cells, this far from their sides and from their middles. */
#define N_TRACED_CELLS 24
#define LINE_REACH 0.2
#define MIDDLE_REACH 0.08

/* Lines with no change of color are true ones if they have this share of the others' weight. */
#define MIN_IDLE_WEIGHT 0.75

/* If a line runs all the way through more than this share of the cells, each is really several. */
#define MAX_CROSSED_SHARE 0.7

/* What the sampled cells show along one axis. Each pair is for the even and the odd places. */
typedef struct
{
  ChequerTemplate reliefs[2];
  double n_changes[2]; /* of color, on the line before each cell */
  double on_lines;     /* the sum of the squared steps of color across those lines... */
  double in_middles;   /* ...and across the middles of the cells */
  int weights[2]; /* of those lines: 2 for each that is seen all along, and 1 for a shorter one */
  int n_crossed;  /* cells that a line runs through */
} Survey;

/* Notes how well the two lines of cell number @at of a strip show, and whether another runs through
 * it. */
static void
survey_lines (Survey *survey, const ChequerTrace *trace, int at)
{
  for (int end = 0; end < 2; end++)
    {
      const ChequerEdge edge = chequer_trace_find_edge (trace, end, LINE_REACH);

      survey->weights[(at + end) % 2] += (edge.strength > 0) + edge.is_long;
    }
  survey->n_crossed += chequer_trace_find_edge (trace, 0.5, MIDDLE_REACH).is_long;
}

ChequerMerit
chequer_merit_measure (const ChequerPicture *picture, const ChequerPictureGrid *grid, int n_cells)
{
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  ChequerTemplate all = { 0 };
  Survey surveys[2] = { 0 };
  ChequerMerit result;
  double crispness = 0;

  for (int i = 0; i < MIN (n_cells, (gint64) grid->rows * grid->columns); i++)
    {
      ChequerRelief relief;
      ChequerTrace traces[2];
      int at[2];

      chequer_picture_grid_pick_cell (grid, i, at);
      chequer_relief_take (&relief, picture, &to_picture, at[0], at[1]);
      chequer_template_add (&all, &relief);
      if (i < N_TRACED_CELLS)
        chequer_trace_cell (picture, &to_picture, at[0], at[1], (double[2]){ 0 }, traces);
      for (int axis = 0; axis < 2; axis++)
        {
          float steps[CHEQUER_RELIEF_SIDE] = { 0 };

          if (i < N_TRACED_CELLS)
            survey_lines (&surveys[axis], &traces[axis], at[axis]);
          if (at[axis] > 0)
            chequer_measure_color_steps (picture, &to_picture,
                                         (ChequerPicturePoint){ at[0], at[1] }, axis, steps);
          chequer_template_add (&surveys[axis].reliefs[at[axis] % 2], &relief);
          surveys[axis].n_changes[at[axis] % 2] += MIN (steps[0] / WHOLE_CHANGE, 1);
          surveys[axis].on_lines += steps[0];
          surveys[axis].in_middles += steps[CHEQUER_RELIEF_SIDE / 2];
        }
    }

  result.merit = chequer_template_get_merit (&all);
  for (int axis = 0; axis < 2; axis++)
    {
      const Survey *survey = &surveys[axis];
      const int busier = survey->n_changes[1] > survey->n_changes[0];
      const double busyness = (survey->n_changes[!busier] + ASSUMED_CHANGES) /
                              (survey->n_changes[busier] + ASSUMED_CHANGES) / BUSY_SHARE;
      const double apart = (chequer_template_get_coherence (&survey->reliefs[0]) +
                            chequer_template_get_coherence (&survey->reliefs[1])) /
                           2;
      const double sameness =
          (chequer_template_get_coherence (&all) + COHERENCE_MARGIN) / (apart + COHERENCE_MARGIN);

      /* A lone step of color, seen from the middles of cells, is two steps of half the height. So
       * the crispness of a true grid is a half on each axis. */
      crispness += CLAMP (
          1 - (survey->in_middles + WHOLE_CHANGE) / (survey->on_lines + WHOLE_CHANGE), 0, 0.5);
      if (survey->n_crossed > MAX_CROSSED_SHARE * MIN (all.n_cells, N_TRACED_CELLS))
        result.merit *= IDLE_LINES_FACTOR;

      /* Blocks of 2 x 2 tiles have lines with no change of color too, but those show as well as
       * the others, whereas the stroke of a knit stitch is shorter. */
      result.true_lines[axis] = -1;
      if (busyness < 1 && survey->weights[!busier] > MIN_IDLE_WEIGHT * survey->weights[busier])
        continue;

      result.merit *= IDLE_LINES_FACTOR + (1 - IDLE_LINES_FACTOR) * MIN (busyness, 1);
      result.merit *= pow (MIN (sameness, 1), HALVES_POWER);
      if (busyness < 1)
        result.true_lines[axis] = busier;
    }
  result.merit *= BLURRED_FACTOR + (1 - BLURRED_FACTOR) * crispness;
  return result;
}
