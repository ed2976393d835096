#pragma once

#include <gio/gio.h>

/* A local file that has no path to show, like one on a server. It can do what saving needs. */
GFile *far_file_new (const char *path);
