#pragma once

/* The whole of chequer-cli. Returns the exit status. */
int cli_main (char **argv);
