#pragma once

#include "ui/driver.h"
#include "ui/finder.h"

/* Real input, through the X server. Each call returns once the program has handled it. */

/* Runs a command line to its end while the main loop turns, and returns what it printed. */
char *run_tool (const char *command_line);

/* Key names as xdotool knows them, with spaces between: "ctrl+z Right a". */
void press (const char *keys);

/* Replaces the text of an entry or a spin button, by typing letters or digits. */
void type_into (gpointer editable, const char *text);

/* A place in a widget. */
typedef struct
{
  GtkWidget *widget;
  double x;
  double y;
} Spot;

/* Scrolls to the widget first if need be. */
Spot middle_of (gpointer widget);
Spot cell_of (ChequerBoardView *view, int row, int column);

/* In the window under test. */
Spot cell (int row, int column);
Spot line_number (ChequerAxis axis, int line);

void point_at (Spot spot);
void click_with (int button, Spot spot);
void click (Spot spot);

/* Waits until there is such a widget under @root, and it can be used. */
gpointer wait_for_widget (gpointer root, WidgetMatch match, gconstpointer data);
void click_widget (gpointer root, WidgetMatch match, gconstpointer data);

/* The control for an action in the window under test. */
void click_action (const char *action);

/* Opens the menu of the button with this name, and clicks the item with this text. */
void choose_from_menu (const char *button, const char *item);

/* In one leap, as the fastest of hands would. */
void drag (Spot from, Spot to);
void hold_button (Spot spot);
void release_button (Spot spot);

/* Positive is away from the user. */
void turn_wheel_with_control (Spot spot, int notches);
