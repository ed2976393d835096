#include "config.h"

#include "model/import/chequer-import-source.h"

#include "core/chequer-error.h"
#include "core/chequer-recolor.h"
#include "core/solve/chequer-solve.h"
#include "formats/chequer-format-table.h"
#include "formats/picture/chequer-grid-finder.h"
#include "formats/picture/chequer-picture-board.h"
#include "formats/picture/chequer-picture-decode.h"

static void
choice_clear (gpointer data)
{
  ChequerChoice *choice = data;

  chequer_reading_free (choice->reading);
  g_clear_pointer (&choice->plan, chequer_plan_unref);
}

/* Takes @reading over, which may be NULL. Returns whether its page states another answer. */
static gboolean
add_choice (ChequerImportSource *self,
            ChequerReadOptions options,
            ChequerReading *reading,
            const ChequerGoal *goal)
{
  ChequerChoice choice = { options, reading };

  if (reading == NULL)
    return FALSE;

  chequer_board_sort_palette (reading->board);
  if (reading->has_stated_answer)
    {
      g_autoptr (ChequerBoard) board = chequer_board_copy (reading->board);

      board->goal = *goal;
      choice.plan = chequer_solve (board, &(ChequerSearch){ .time_limit = 0 }, NULL);
    }
  g_array_append_val (self->choices, choice);
  return reading->has_stated_answer &&
         (choice.plan == NULL || choice.plan->cost != reading->stated_answer);
}

static void
add_header_choices (ChequerImportSource *self, const ChequerGoal *goal, ChequerProgress *progress)
{
  static const ChequerReadOptions ways[] = { { CHEQUER_HEADER_YES }, { CHEQUER_HEADER_NO } };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    add_choice (self, ways[i], chequer_read (self->bytes, &ways[i], progress, NULL), goal);
}

static void
add_board_choices (ChequerImportSource *self,
                   const ChequerReading *usual,
                   const ChequerGoal *goal,
                   ChequerProgress *progress)
{
  const ChequerReadOptions whole = { 0 };
  g_autoptr (ChequerReading) first =
      chequer_read (self->bytes, &(ChequerReadOptions){ .board = 1 }, progress, NULL);
  g_autoptr (GPtrArray) examples = NULL;
  const ChequerContest *contest;
  gboolean disagrees = FALSE;

  if (first == NULL)
    return;

  self->n_boards = first->n_boards;
  examples = chequer_read_examples (self->bytes, &whole, self->n_boards, progress);
  contest = chequer_contest_find (examples);
  for (guint i = 0; i < examples->len; i++)
    disagrees |= add_choice (self, (ChequerReadOptions){ .board = (int) i + 1 },
                             g_steal_pointer (&examples->pdata[i]), goal);
  self->contest = disagrees ? contest : NULL;

  /* Blank lines may also lie within one board. */
  if (usual != NULL && usual->board->rows != first->board->rows)
    add_choice (self, whole, chequer_read (self->bytes, &whole, progress, NULL), goal);
}

static void
load_workbook (ChequerImportSource *self, ChequerProgress *progress, GError **error)
{
  guint likeliest;

  self->workbook = chequer_workbook_load (self->bytes, progress, error);
  if (self->workbook != NULL)
    self->blocks = chequer_workbook_find_boards (self->workbook, &(ChequerReadOptions){ 0 },
                                                 &likeliest, progress, NULL);
}

static ChequerFormatKind
find_kind (ChequerSpan input)
{
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if (info->recognize != NULL && info->recognize (input))
      return info->kind;
  return CHEQUER_KIND_TEXT;
}

ChequerImportSource *
chequer_import_source_new (GBytes *bytes,
                           const ChequerReading *usual,
                           const GError *problem,
                           const ChequerGoal *goal,
                           ChequerProgress *progress,
                           GError **error)
{
  g_autoptr (ChequerImportSource) self = g_atomic_rc_box_new0 (ChequerImportSource);
  ChequerSpan input = chequer_span_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  ChequerFormatKind kind = find_kind (input);

  self->bytes = g_bytes_ref (bytes);
  self->choices = g_array_new (FALSE, FALSE, sizeof (ChequerChoice));
  g_array_set_clear_func (self->choices, choice_clear);

  if (usual != NULL && usual->picture != NULL)
    self->picture = chequer_picture_ref (usual->picture);
  else if (kind == CHEQUER_KIND_PICTURE)
    self->picture = chequer_picture_decode (input, progress, error);
  else if (kind == CHEQUER_KIND_SHEET)
    load_workbook (self, progress, error);
  else
    {
      if (g_error_matches (problem, CHEQUER_ERROR, CHEQUER_ERROR_AMBIGUOUS))
        add_header_choices (self, goal, progress);
      if (self->choices->len == 0 && !g_error_matches (problem, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT))
        add_board_choices (self, usual, goal, progress);
      if (!chequer_progress_report (progress, 1, error))
        return NULL;
      if (self->choices->len > 0 || problem == NULL)
        return g_steal_pointer (&self);
      g_propagate_error (error, g_error_copy (problem));
    }
  return self->picture != NULL || self->workbook != NULL ? g_steal_pointer (&self) : NULL;
}

ChequerImportSource *
chequer_import_source_ref (ChequerImportSource *source)
{
  return g_atomic_rc_box_acquire (source);
}

static void
source_clear (gpointer data)
{
  ChequerImportSource *self = data;

  g_bytes_unref (self->bytes);
  g_array_unref (self->choices);
  g_clear_pointer (&self->picture, chequer_picture_unref);
  g_clear_pointer (&self->blocks, g_array_unref);
  g_clear_pointer (&self->workbook, chequer_workbook_unref);
}

void
chequer_import_source_unref (ChequerImportSource *source)
{
  g_atomic_rc_box_release_full (source, source_clear);
}

static ChequerReading *
read_grid (const ChequerPicture *picture,
           const ChequerReadOptions *options,
           ChequerPictureGrid *grid,
           ChequerProgress *progress,
           GError **error)
{
  const ChequerPictureOptions *given = &options->picture;
  g_autoptr (ChequerReading) reading = chequer_reading_new ();

  if (!chequer_picture_find_grid (picture, given, grid, progress,
                                  given->has_corners ? NULL : error))
    {
      if (!given->has_corners)
        return NULL;
      memcpy (grid->corners, given->corners, sizeof grid->corners);
      grid->rows = given->rows > 0 ? given->rows : grid->rows;
      grid->columns = given->columns > 0 ? given->columns : grid->columns;
      grid->is_uncertain = TRUE;
    }

  reading->dialect.format = CHEQUER_FORMAT_PNG;
  reading->rewritable = FALSE;
  reading->board = chequer_picture_read_board (picture, grid, options->color_count,
                                               &reading->doubtful, progress, error);
  return reading->board != NULL ? g_steal_pointer (&reading) : NULL;
}

ChequerReading *
chequer_import_source_read (const ChequerImportSource *source,
                            const ChequerReadOptions *options,
                            ChequerImportPlace *place,
                            ChequerProgress *progress,
                            GError **error)
{
  ChequerReading *reading;

  if (source->picture != NULL && options->cell_size == 0)
    return read_grid (source->picture, options, &place->grid, progress, error);

  if (source->workbook != NULL)
    reading = chequer_workbook_read (source->workbook, options, &place->range, progress, error);
  else
    reading = chequer_read (source->bytes, options, progress, error);
  if (reading != NULL && source->picture == NULL)
    chequer_board_sort_palette (reading->board);
  return reading;
}
