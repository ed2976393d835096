#include "config.h"

#include "far-file.h"

G_DECLARE_FINAL_TYPE (FarFile, far_file, FAR, FILE, GObject)

struct _FarFile
{
  GObject parent_instance;
  GFile *local;
  const char *title;
};

FarFaults far_file_faults;

static void far_file_iface_init (GFileIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (FarFile,
                               far_file,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, far_file_iface_init))

static GFile *
wrap (GFile *local)
{
  FarFile *self = g_object_new (far_file_get_type (), NULL);

  self->local = local;
  return G_FILE (self);
}

static GFile *
unwrap (GFile *file)
{
  return FAR_FILE (file)->local;
}

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static GFile *
get_parent (GFile *file)
{
  return wrap (g_file_get_parent (unwrap (file)));
}

static GFile *
resolve (GFile *file, const char *path)
{
  return wrap (g_file_resolve_relative_path (unwrap (file), path));
}

static GFileInfo *
query_info (GFile *file,
            const char *attributes,
            GFileQueryInfoFlags flags,
            GCancellable *cancellable,
            GError **error)
{
  GFileInfo *info = g_file_query_info (unwrap (file), attributes, flags, cancellable, error);

  if (info != NULL && FAR_FILE (file)->title != NULL)
    g_file_info_set_display_name (info, FAR_FILE (file)->title);
  return info;
}

static char *
get_basename (GFile *file)
{
  return g_file_get_basename (unwrap (file));
}

static char *
get_parse_name (GFile *file)
{
  return g_file_get_parse_name (unwrap (file));
}

static GFileEnumerator *
enumerate_children (GFile *file,
                    const char *attributes,
                    GFileQueryInfoFlags flags,
                    GCancellable *cancellable,
                    GError **error)
{
  return g_file_enumerate_children (unwrap (file), attributes, flags, cancellable, error);
}

static gboolean
set_attribute (GFile *file,
               const char *attribute,
               GFileAttributeType type,
               gpointer value,
               GFileQueryInfoFlags flags,
               GCancellable *cancellable,
               GError **error)
{
  return g_file_set_attribute (unwrap (file), attribute, type, value, flags, cancellable, error);
}

static GFileOutputStream *
create (GFile *file, GFileCreateFlags flags, GCancellable *cancellable, GError **error)
{
  return g_file_create (unwrap (file), flags, cancellable, error);
}

static gboolean
refuses (FarFaults fault, int code, GError **error)
{
  if (far_file_faults & fault)
    g_set_error_literal (error, G_IO_ERROR, code, "The server refuses");
  return (far_file_faults & fault) != 0;
}

static GFileOutputStream *
replace (GFile *file,
         const char *etag,
         gboolean make_backup,
         GFileCreateFlags flags,
         GCancellable *cancellable,
         GError **error)
{
  if (refuses (FAR_REPLACE_FAILS, G_IO_ERROR_CONNECTION_CLOSED, error))
    return NULL;
  return g_file_replace (unwrap (file), etag, make_backup, flags, cancellable, error);
}

static gboolean
move (GFile *source,
      GFile *destination,
      GFileCopyFlags flags,
      GCancellable *cancellable,
      GFileProgressCallback callback,
      gpointer data,
      GError **error)
{
  if (far_file_faults & FAR_MOVE_REMOVES_AND_FAILS)
    g_file_delete (unwrap (destination), NULL, NULL);
  if (refuses (FAR_MOVE_REMOVES_AND_FAILS, G_IO_ERROR_FAILED, error) ||
      refuses (FAR_MOVE_UNSUPPORTED, G_IO_ERROR_NOT_SUPPORTED, error))
    return FALSE;
  return g_file_move (unwrap (source), unwrap (destination), flags, cancellable, callback, data,
                      error);
}

static gboolean
delete_file (GFile *file, GCancellable *cancellable, GError **error)
{
  return g_file_delete (unwrap (file), cancellable, error);
}

static void
far_file_iface_init (GFileIface *iface)
{
  iface->is_native = is_native;
  iface->get_parent = get_parent;
  iface->resolve_relative_path = resolve;
  iface->query_info = query_info;
  iface->set_attribute = set_attribute;
  iface->create = create;
  iface->get_basename = get_basename;
  iface->get_parse_name = get_parse_name;
  iface->enumerate_children = enumerate_children;
  iface->replace = replace;
  iface->move = move;
  iface->delete_file = delete_file;
}

static void
far_file_finalize (GObject *object)
{
  g_object_unref (FAR_FILE (object)->local);
  G_OBJECT_CLASS (far_file_parent_class)->finalize (object);
}

static void
far_file_class_init (FarFileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = far_file_finalize;
}

static void
far_file_init (FarFile *self)
{
}

GFile *
far_file_new (const char *path)
{
  return wrap (g_file_new_for_path (path));
}

void
far_file_set_title (GFile *file, const char *title)
{
  FAR_FILE (file)->title = title;
}
