#include "config.h"

#include "ui/dialogs/chequer-help.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static const struct
{
  const char *title;
  const char *text;
} topics[] = {
  { N_ ("Paint"),
    N_ ("Click or drag to paint with the chosen color; a right click picks the color under the "
        "pointer. You can also type a board straight in, paste one from a problem page or a "
        "spreadsheet, or open a photo of one.") },
  { N_ ("Read the Answer"),
    N_ ("The side panel asks the question, and the large number answers it after every change. A "
        "ringed disc marks each cell to change, in the color that it should get. “Why Nothing Is "
        "Cheaper” draws the proof. The buttons at the foot of the panel go through the steps, and "
        "apply one or all.") },
  { N_ ("Choose What to Make"),
    N_ ("“Make” offers patterns, symmetries and checks. Proofread works out what a chart was meant "
        "to be, and marks the cells that break it. Match a Pattern compares your work, or a photo "
        "of it, with its pattern. No Two Alike keeps equal colors apart, as on a quilt. Choose "
        "Nothing to draw a design of your own.") },
  { N_ ("Choose the Moves"),
    N_ ("Repainting changes single cells. Moving pieces lifts tiles or beads and lays them "
        "elsewhere, and says what to buy. Swapping exchanges whole rows or columns: drag one "
        "number onto another to try it. Repainting and swapping finds the cheapest mix, and says "
        "how far it has got with the proof.") },
  { N_ ("Make It"),
    N_ ("Erase cells to make holes, lock the cells that must stay, or solve only the selection. "
        "New Layout deals a quilt from your counts. Print gives a sheet with a box to tick for "
        "every step or row.") },
  { N_ ("Learn and Teach"),
    N_ ("Check a Solution looks for a board on which your program is wrong. New Puzzle sets a "
        "board to solve with the plan hidden, and Puzzle Sheet prints puzzles with their key. F11 "
        "presents the board and its steps to a class.") },
};

GtkWindow *
chequer_help_window_new (void)
{
  GtkWindow *window = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Help"),
                                    "default-width", 540, "default-height", 680, "modal", FALSE,
                                    "search-enabled", FALSE, "destroy-with-parent", TRUE, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (topics[i].title), NULL);

      adw_preferences_group_add (group, g_object_new (GTK_TYPE_LABEL, "label", _ (topics[i].text),
                                                      "wrap", TRUE, "xalign", 0.0, NULL));
      adw_preferences_page_add (page, group);
    }
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  return window;
}
