#include "config.h"

#include "ui/board/chequer-board-speech.h"

#include "core/solve/chequer-explain.h"

#include <glib/gi18n.h>

typedef struct
{
  const ChequerScene *scene;
  const ChequerPlan *plan; /* NULL if there is none, or a puzzle hides it */
  ChequerCell cursor;
  GString *text;
} Speech;

G_GNUC_PRINTF (2, 3)
static void
say (const Speech *speech, const char *format, ...)
{
  va_list arguments;

  if (speech->text->len > 0)
    g_string_append (speech->text, ". ");
  va_start (arguments, format);
  g_string_append_vprintf (speech->text, format, arguments);
  va_end (arguments);
}

static ChequerCell
number_cell (const Speech *speech, ChequerCell cell)
{
  const ChequerBoard *board = speech->scene->board;

  return chequer_number_cell (speech->scene->numbering, cell, board->rows, board->columns);
}

static int
number_line (const Speech *speech, ChequerAxis axis, int line)
{
  ChequerCell numbers = number_cell (speech, (ChequerCell){ line, line });

  return axis == CHEQUER_AXIS_ROW ? numbers.row : numbers.column;
}

static gboolean
is_cursor (const Speech *speech, ChequerCell cell)
{
  return cell.row == speech->cursor.row && cell.column == speech->cursor.column;
}

static void
say_cell (const Speech *speech)
{
  const ChequerBoard *board = speech->scene->board;
  const ChequerSpotlight *light = speech->scene->spotlight;
  const ChequerPlan *plan = speech->plan;
  ChequerCell cell = speech->cursor;
  ChequerCell place = number_cell (speech, cell);
  guint8 color = chequer_board_get (board, cell.row, cell.column);
  guint8 wanted = color;
  ChequerCell rivals[CHEQUER_MAX_TIE];

  say (speech, _ ("Row %d, column %d"), place.row, place.column);
  say (speech, "%s",
       color == CHEQUER_HOLE ? _ ("Hole") : chequer_palette_get_title (&board->palette, color));
  if (chequer_board_is_locked (board, cell.row, cell.column))
    say (speech, _ ("Locked"));
  if (chequer_photo_is_in_doubt (board->photo, cell))
    say (speech, _ ("In doubt in the photo"));
  if (plan == NULL || color == CHEQUER_HOLE || !chequer_plan_is_feasible (plan))
    return;

  if (chequer_rect_contains (plan->area, cell))
    wanted = chequer_plan_get_wanted (plan, cell.row, cell.column);
  else
    say (speech, _ ("Outside the area"));
  if (wanted != color)
    /* Translators: said of a cell; %s is a color. */
    say (speech, _ ("Should become %s"), chequer_palette_get_title (&plan->palette, wanted));
  if (chequer_plan_list_rivals (plan, board, cell, rivals) > 0)
    say (speech, _ ("Ties with row %d, column %d"), number_cell (speech, rivals[0]).row,
         number_cell (speech, rivals[0]).column);
  if (light != NULL && chequer_rect_contains (light->area, cell) &&
      (light->wanted < 0 || light->wanted == wanted) && (light->color < 0 || light->color == color))
    say (speech, _ ("Lit by the proof"));
}

static void
say_pieces (const Speech *speech)
{
  ChequerStep walker = CHEQUER_STEP_BEFORE_FIRST;

  while (chequer_step_next (&walker, speech->scene->plan, speech->scene->board))
    {
      const ChequerStep *step = &walker;
      gboolean arrives = is_cursor (speech, step->cell);
      ChequerCell other = number_cell (speech, arrives ? step->source : step->cell);

      if (!arrives && !(chequer_step_has_source (step) && is_cursor (speech, step->source)))
        continue;

      if (!chequer_step_has_source (step))
        say (speech,
             step->kind == CHEQUER_STEP_LAY_SPARE ? _ ("Gets a spare") : _ ("Gets a bought piece"));
      else if (step->kind == CHEQUER_STEP_EXCHANGE)
        say (speech, _ ("Exchange with row %d, column %d"), other.row, other.column);
      else
        say (speech,
             arrives ? _ ("Gets the piece from row %d, column %d")
                     : _ ("Its piece goes to row %d, column %d"),
             other.row, other.column);
    }
}

static void
say_swaps (const Speech *speech)
{
  const ChequerPlan *plan = speech->plan;
  ChequerCell cell = speech->cursor;

  if (speech->scene->shows_proof)
    /* Translators: each %s is a color. */
    say (
        speech, _ ("The row starts with %s, and the column with %s"),
        chequer_palette_get_title (&plan->palette, chequer_plan_get_wanted (plan, cell.row, 0)),
        chequer_palette_get_title (&plan->palette, chequer_plan_get_wanted (plan, 0, cell.column)));

  for (guint i = 0; i < plan->swaps->len; i++)
    {
      ChequerSwap swap = g_array_index (plan->swaps, ChequerSwap, i);
      gboolean rows = swap.axis == CHEQUER_AXIS_ROW;
      int line = rows ? cell.row : cell.column;

      if (line == swap.a || line == swap.b)
        say (speech, rows ? _ ("The row swaps with row %d") : _ ("The column swaps with column %d"),
             number_line (speech, swap.axis, swap.a + swap.b - line));
    }
}

static void
say_pair (const Speech *speech)
{
  const GArray *pairs = speech->plan->pairs;

  for (guint i = 0; pairs != NULL && i < pairs->len; i++)
    {
      ChequerPair pair = g_array_index (pairs, ChequerPair, i);

      if (is_cursor (speech, pair.a) || is_cursor (speech, pair.b))
        {
          ChequerCell other = number_cell (speech, is_cursor (speech, pair.a) ? pair.b : pair.a);

          say (speech, _ ("Paired with row %d, column %d"), other.row, other.column);
        }
    }
}

static void
say_held (const Speech *speech, ChequerEditor *editor, ChequerDrag *drag)
{
  const ChequerSwap *line = chequer_editor_get_held_line (editor);
  ChequerRect selection = editor->selection;
  ChequerCell from, to;

  if (!chequer_rect_is_empty (selection))
    say (speech, _ ("%d × %d selected"), selection.rows, selection.columns);
  if (line != NULL)
    say (speech, line->axis == CHEQUER_AXIS_ROW ? _ ("Holding row %d") : _ ("Holding column %d"),
         number_line (speech, line->axis, line->a));
  if (chequer_drag_get_held_piece (drag, &from, &to))
    {
      from = number_cell (speech, from);
      say (speech, _ ("Holding the piece from row %d, column %d"), from.row, from.column);
    }
}

char *
chequer_board_speech_describe (ChequerEditor *editor,
                               ChequerDrag *drag,
                               const ChequerScene *scene,
                               double cell_size)
{
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  Speech speech = { scene, plan, chequer_editor_get_cursor (editor), g_string_new (NULL) };
  g_autofree char *step = NULL;
  g_autofree char *cost = NULL;

  say_cell (&speech);
  if (chequer_scene_marks_pieces (scene, cell_size))
    say_pieces (&speech);
  if (plan != NULL && plan->method->swaps_lines && chequer_plan_is_feasible (plan))
    say_swaps (&speech);
  if (plan != NULL && scene->shows_proof)
    say_pair (&speech);
  say_held (&speech, editor, drag);

  /* A repaint has just been said, unless a puzzle hides the plan. */
  if (scene->step != NULL && (scene->step->kind != CHEQUER_STEP_REPAINT || plan == NULL))
    {
      step = chequer_step_describe (scene->step, scene->plan, scene->numbering);
      say (&speech, "%s", step);
    }

  if (plan != NULL)
    {
      cost = chequer_explain_cost (plan);
      say (&speech, "%s", cost);
    }
  else if (scene->plan != NULL && scene->plan->cost == 0)
    {
      say (&speech, _ ("Solved"));
    }
  return g_string_free (speech.text, FALSE);
}
