#include "config.h"

#include "core/solve/chequer-assignment.h"

/* The Hungarian method. Roles and choices carry prices (dual variables) such that no gain exceeds
 * the prices of its role and its choice together, a free choice has price 0, and each assigned pair
 * gains exactly its prices. No assignment can then gain more than all the prices, and this one
 * does. */

#define NONE (-1)

typedef struct
{
  const ChequerAssignment *problem;
  gint64 role_prices[CHEQUER_MAX_COLORS];
  gint64 choice_prices[CHEQUER_MAX_COLORS];
  int owners[CHEQUER_MAX_COLORS];
} Market;

/* The search for the shortest augmenting path: roles that each give up a choice for another. */
typedef struct
{
  gint64 slack[CHEQUER_MAX_COLORS];
  int previous[CHEQUER_MAX_COLORS];
  gboolean reached[CHEQUER_MAX_COLORS];
} Chain;

/* Offers @role, which holds the choice @held, every choice not yet reached; returns the nearest. */
static int
extend_chain (const Market *market, Chain *chain, int role, int held)
{
  int nearest = NONE;

  for (int choice = 0; choice < market->problem->n_choices; choice++)
    {
      gint64 slack = market->role_prices[role] + market->choice_prices[choice] -
                     market->problem->gains[role][choice];

      if (chain->reached[choice])
        continue;
      if (held == NONE || slack < chain->slack[choice])
        {
          chain->slack[choice] = slack;
          chain->previous[choice] = held;
        }
      if (nearest == NONE || chain->slack[choice] < chain->slack[nearest] ||
          (chain->slack[choice] == chain->slack[nearest] && market->owners[nearest] != NONE &&
           market->owners[choice] == NONE))
        nearest = choice;
    }
  return nearest;
}

static void
shift_prices (Market *market, Chain *chain, int newcomer, gint64 amount)
{
  market->role_prices[newcomer] -= amount;
  for (int choice = 0; choice < market->problem->n_choices; choice++)
    {
      if (chain->reached[choice])
        {
          market->role_prices[market->owners[choice]] -= amount;
          market->choice_prices[choice] += amount;
        }
      else
        {
          chain->slack[choice] -= amount;
        }
    }
}

static void
admit_role (Market *market, int newcomer)
{
  Chain chain = { 0 };
  int choice = NONE;

  for (int role = newcomer; role != NONE; role = market->owners[choice])
    {
      choice = extend_chain (market, &chain, role, choice);
      g_assert (choice != NONE);
      shift_prices (market, &chain, newcomer, chain.slack[choice]);
      chain.reached[choice] = TRUE;
    }

  for (; chain.previous[choice] != NONE; choice = chain.previous[choice])
    market->owners[choice] = market->owners[chain.previous[choice]];
  market->owners[choice] = newcomer;
}

gint64
chequer_assignment_solve (const ChequerAssignment *problem, int *choices)
{
  Market market = { problem };
  gint64 total = 0;

  for (int choice = 0; choice < problem->n_choices; choice++)
    market.owners[choice] = NONE;
  for (int role = 0; role < problem->n_roles; role++)
    admit_role (&market, role);

  for (int choice = 0; choice < problem->n_choices; choice++)
    if (market.owners[choice] != NONE)
      {
        choices[market.owners[choice]] = choice;
        total += problem->gains[market.owners[choice]][choice];
      }
  return total;
}
