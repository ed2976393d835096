#pragma once

#include <glib.h>

/* SplitMix64. Unlike GRand it is free to seed, and inlines into loops that draw once a cell. */
typedef struct
{
  guint64 state;
} ChequerDice;

static inline guint64
chequer_dice_roll (ChequerDice *dice)
{
  guint64 bits = dice->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* A random number from 0 to @limit - 1. */
static inline int
chequer_dice_below (ChequerDice *dice, int limit)
{
  return (int) (((chequer_dice_roll (dice) >> 32) * (guint64) limit) >> 32);
}

/* A random number from @low to @high, inclusive. */
static inline int
chequer_dice_between (ChequerDice *dice, int low, int high)
{
  return low + chequer_dice_below (dice, high - low + 1);
}
