#include "config.h"

#include "cli/cli-main.h"

int
main (int argc, char **argv)
{
  return cli_main (argv);
}
