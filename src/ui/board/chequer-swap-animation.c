#include "config.h"

#include "ui/board/chequer-swap-animation.h"

#define TRAVEL_MS 350
#define REST_MS 450

struct _ChequerSwapAnimation
{
  AdwAnimation *clock; /* runs through the milliseconds */
  GtkWidget *widget;
  ChequerSwap swap;
  gboolean is_preview;
};

static void
on_tick (double value, gpointer user_data)
{
  gtk_widget_queue_draw (((ChequerSwapAnimation *) user_data)->widget);
}

ChequerSwapAnimation *
chequer_swap_animation_new (GtkWidget *widget)
{
  ChequerSwapAnimation *self = g_new0 (ChequerSwapAnimation, 1);

  self->widget = widget;
  self->clock = adw_timed_animation_new (widget, 0, 1, 1,
                                         adw_callback_animation_target_new (on_tick, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->clock), ADW_LINEAR);
  return self;
}

void
chequer_swap_animation_free (ChequerSwapAnimation *self)
{
  g_object_unref (self->clock);
  g_free (self);
}

static void
play (ChequerSwapAnimation *self, ChequerSwap swap, gboolean is_preview)
{
  guint duration = is_preview ? 2 * TRAVEL_MS + REST_MS : TRAVEL_MS;

  self->swap = (ChequerSwap){ swap.axis, MIN (swap.a, swap.b), MAX (swap.a, swap.b) };
  self->is_preview = is_preview;
  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (self->clock), duration);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->clock), duration);
  adw_animation_play (self->clock);
}

void
chequer_swap_animation_preview (ChequerSwapAnimation *self, ChequerSwap swap)
{
  play (self, swap, TRUE);
}

void
chequer_swap_animation_settle (ChequerSwapAnimation *self, ChequerSwap swap)
{
  play (self, swap, FALSE);
}

void
chequer_swap_animation_stop (ChequerSwapAnimation *self)
{
  adw_animation_reset (self->clock);
}

void
chequer_swap_animation_describe (ChequerSwapAnimation *self, ChequerScene *scene)
{
  double now = adw_animation_get_value (self->clock);
  double left = adw_timed_animation_get_value_to (ADW_TIMED_ANIMATION (self->clock)) - now;
  double away = self->is_preview ? MIN (now, left) : left;

  if (adw_animation_get_state (self->clock) != ADW_ANIMATION_PLAYING)
    return;

  scene->moving = &self->swap;
  scene->moved = adw_easing_ease (ADW_EASE_IN_OUT_CUBIC, MIN (away / TRAVEL_MS, 1));
}
