#include "config.h"

#include "model/import/chequer-import-source.h"

#include "core/chequer-error.h"
#include "core/chequer-recolor.h"
#include "formats/chequer-format-table.h"
#include "formats/picture/chequer-grid-finder.h"
#include "formats/picture/chequer-pattern-read.h"
#include "formats/picture/chequer-picture-board.h"
#include "formats/picture/chequer-picture-photo.h"

static void
choice_clear (gpointer data)
{
  chequer_reading_free (((ChequerChoice *) data)->reading);
}

/* Takes @reading over, which may be NULL. */
static void
add_choice (ChequerImportSource *self, ChequerReadOptions options, ChequerReading *reading)
{
  if (reading == NULL)
    return;

  chequer_board_sort_palette (reading->board);
  g_array_append_vals (self->choices, &(ChequerChoice){ options, reading }, 1);
}

static void
add_way (ChequerImportSource *self, ChequerReadOptions options, ChequerProgress *progress)
{
  add_choice (self, options, chequer_read (self->bytes, &options, progress, NULL));
}

/* The examples of a problem page get the goal that gives the page's answers, or else @goal. */
static void
add_board_choices (ChequerImportSource *self, const ChequerGoal *goal, ChequerProgress *progress)
{
  g_autoptr (ChequerReading) first =
      chequer_read (self->bytes, &(ChequerReadOptions){ .board = 1 }, progress, NULL);
  g_autoptr (GPtrArray) examples = NULL;
  const ChequerContest *contest;

  if (first == NULL)
    return;

  self->n_boards = first->n_boards;
  self->is_problem_page = first->has_stated_answer;
  examples =
      chequer_read_examples (self->bytes, &(ChequerReadOptions){ 0 }, self->n_boards, progress);
  contest = chequer_contest_find (examples);
  for (guint i = 0; i < examples->len; i++)
    {
      ChequerReading *example = g_steal_pointer (&examples->pdata[i]);

      if (example != NULL && contest != NULL)
        chequer_contest_apply (contest, example->board);
      else if (example != NULL)
        example->board->goal = *goal;
      add_choice (self, (ChequerReadOptions){ .board = (int) i + 1 }, example);
    }

  /* Blank lines may also lie within one board. */
  if (first->can_join && self->n_boards > 1 && !self->is_problem_page)
    add_way (self, (ChequerReadOptions){ .joins_blocks = TRUE }, progress);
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
    self->picture = chequer_picture_decode (input, TRUE, progress, error);
  else if (kind == CHEQUER_KIND_SHEET)
    load_workbook (self, progress, error);
  else
    {
      if (problem != NULL && chequer_error_get_advice (problem) == CHEQUER_ADVICE_CHOOSE_HEADER)
        {
          add_way (self, (ChequerReadOptions){ CHEQUER_HEADER_YES }, progress);
          add_way (self, (ChequerReadOptions){ CHEQUER_HEADER_NO }, progress);
        }
      if (self->choices->len == 0 &&
          !g_error_matches (problem, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT) &&
          (problem == NULL || chequer_error_get_advice (problem) != CHEQUER_ADVICE_NONE))
        add_board_choices (self, goal, progress);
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
  chequer_board_free (self->pattern);
  g_clear_pointer (&self->picture, chequer_picture_unref);
  g_clear_pointer (&self->blocks, g_array_unref);
  g_clear_pointer (&self->workbook, chequer_workbook_free);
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
  if (reading->board == NULL)
    return NULL;

  chequer_board_set_photo (reading->board, grid, reading->doubtful);
  return g_steal_pointer (&reading);
}

/* Corners that were given stay where they are if the pattern is not found between them. */
static ChequerReading *
read_against (const ChequerImportSource *source,
              const ChequerPictureOptions *given,
              ChequerPictureGrid *grid,
              ChequerProgress *progress,
              GError **error)
{
  g_autoptr (ChequerReading) reading = chequer_reading_new ();

  if (given->has_corners)
    memcpy (grid->corners, given->corners, sizeof grid->corners);
  if (!chequer_reading_match (reading, source->picture, source->pattern, given, progress, error))
    return NULL;

  *grid = reading->grid;
  reading->dialect.format = CHEQUER_FORMAT_PNG;
  reading->rewritable = FALSE;
  return g_steal_pointer (&reading);
}

ChequerReading *
chequer_import_source_read (const ChequerImportSource *source,
                            const ChequerReadOptions *options,
                            ChequerImportPlace *place,
                            ChequerProgress *progress,
                            GError **error)
{
  ChequerReading *reading;

  if (source->picture != NULL && source->pattern != NULL)
    return read_against (source, &options->picture, &place->grid, progress, error);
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
