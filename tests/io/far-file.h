#pragma once

#include <gio/gio.h>

/* A local file that has no path to show, like one on a server. It can do what saving needs. */
GFile *far_file_new (const char *path);

/* A static display name that is not the name in its path, as on Google Drive. */
void far_file_set_title (GFile *file, const char *title);

typedef enum
{
  FAR_MOVE_REMOVES_AND_FAILS = 1 << 0, /* as over SFTP */
  FAR_MOVE_UNSUPPORTED = 1 << 1,       /* as on Google Drive */
  FAR_REPLACE_FAILS = 1 << 2,
} FarFaults;

/* What goes wrong on the server. */
extern FarFaults far_file_faults;
